#include "core/tactics/ai/careful/careful.h"

#include <math.h>

#include "core/tactics/ai/careful/choice.h"
#include "core/tactics/area.h"

enum { MOST_PRESSURE = 81, PRESSURE_STEP = 3 };
enum { PATIENCE = 3 }; // it waits for foes that are free to come, but for one round in so many

static bool choose_for_all(struct view *view, struct choice *choices) {
    bool stirs = false;
    for (int i = 0; i < view->movers.count; i++) {
        choices[i] = choose_action(view, view->movers.units[i], NULL);
        stirs |= choices[i].stirs;
    }
    return stirs;
}

// Prudence alone would wait for ever on a foe that will not come. So a turn that would get nowhere
// is looked at again under rising pressure, until some unit finds it worth while to go in.
static void choose_and_press(struct view *view, struct choice *choices) {
    const struct mission *mission = &view->mission;
    bool may_wait =
        !mission->opening || mission->can_wait ||
        (view->foes_come && mission->rounds_left == 0 && view->board->round % PATIENCE != 0);
    while (!choose_for_all(view, choices) && !may_wait && view->pressure < MOST_PRESSURE)
        view->pressure *= PRESSURE_STEP;
}

// Those that the game hangs on go last, once they can see where their friends stand.
static bool moves_sooner(const struct view *view, const struct choice *a, const struct choice *b) {
    bool a_is_vital = view->stakes[a->action.unit] > 0;
    if (a_is_vital != (view->stakes[b->action.unit] > 0))
        return !a_is_vital;
    return a->distance < b->distance;
}

// Gives the next actions, up to the first that is no wait, and their count.
static int decide(struct view *view, struct action actions[MOST_IN_VIEW]) {
    struct choice choices[MOST_IN_VIEW];
    int movers = view->movers.count;
    choose_and_press(view, choices);
    int first = 0;
    for (int i = 1; i < movers; i++)
        first = choices[i].edge > choices[first].edge ? i : first;
    if (choices[first].edge > 0) {
        actions[0] = choices[first].action;
        return 1;
    }
    for (int count = 0; count < movers; count++) {
        int next = count;
        for (int i = count + 1; i < movers; i++)
            next = moves_sooner(view, &choices[i], &choices[next]) ? i : next;
        struct choice choice =
            count == 0 ? choices[next] : choose_action(view, choices[next].action.unit, NULL);
        memmove(&choices[count + 1], &choices[count], (size_t)(next - count) * sizeof *choices);
        actions[count] = choice.action;
        if (choice.action.kind != ACTION_WAIT)
            return count + 1;
        view_settle(view, choice.action.unit, choice.action.cell);
    }
    return movers;
}

// What the attacks of a plan are likely to have left of each unit.
struct guess {
    float *alive;
    int *hp; // if it is; 0 for one that has not been attacked
};

static struct guess guess_create(struct work *work, const struct battle *battle) {
    struct guess guess = {NEW_ARRAY(work, float, battle->unit_count),
                          NEW_ZEROED(work, int, battle->unit_count)};
    for (int i = 0; i < battle->unit_count; i++)
        guess.alive[i] = 1;
    return guess;
}

// Only foes are guessed at: an item must find its friend as the plan has it.
static void guess_results(struct ai_memory *memory, const struct battle *board,
                          struct action action, struct guess guess) {
    for (int victim = NOBODY; (victim = next_victim(board, action, victim)) != NOBODY;) {
        const struct unit *foe = &board->units[victim];
        if (foe->side == board->units[action.unit].side)
            continue;
        struct engagement engagement;
        engage(&engagement, board, action, victim);
        struct fight_summary odds = summarize(memory->fights, &engagement,
                                              pair_fingerprint(&board->units[action.unit], foe));
        float lives = 1 - (float)odds.kill;
        guess.alive[victim] *= lives;
        guess.hp[victim] = lives > 0.01F
                               ? clamp_int((int)lroundf(((float)foe->hp - odds.dealt) / lives), 1,
                                           foe->def->max_hp)
                               : 1;
    }
}

void careful_turn(struct ai_memory *memory, struct plan *plan, struct ai_config config,
                  enum plan_extent extent) {
    const struct battle *battle = &plan->game.battle;
    struct guess guess = guess_create(memory->work, battle);
    for (bool fights = false;
         first_waiting(battle) != NOBODY && !(fights && extent == TO_FIRST_FIGHT);) {
        struct arena_mark mark = work_mark(memory->work);
        struct battle board = battle_copy(memory->work, battle);
        for (int i = 0; i < board.unit_count; i++)
            board.units[i].hp =
                guess.hp[i] && !has_phase(battle, i) ? guess.hp[i] : board.units[i].hp;
        struct action actions[MOST_IN_VIEW];
        int count = decide(view_create(memory, &board, config, guess.alive), actions);
        fights = is_attack(actions[count - 1]);
        if (fights && extent == WHOLE_TURN)
            guess_results(memory, &board, actions[count - 1], guess);
        work_release(memory->work, mark);
        for (int i = 0, pending = count_triggers(battle);
             i < count && pending == count_triggers(battle); i++)
            plan_add(plan, actions[i]);
    }
}

struct action_list careful_actions(struct ai_memory *memory, const struct battle *battle,
                                   struct ai_config config, int unit, int top) {
    struct battle alone = battle_copy(memory->work, battle);
    for (int i = 0; i < battle->unit_count; i++)
        alone.units[i].acted = i != unit;
    struct view *view =
        view_create(memory, &alone, config, guess_create(memory->work, battle).alive);
    choose_and_press(view, &(struct choice){0});
    struct ranking ranking =
        ranking_create(memory->work, top, sizeof(struct scored_action), score_compare);
    choose_action(view, unit, &ranking);
    const struct scored_action *actions = ranking_finish(&ranking);
    return (struct action_list){actions, ranking.count};
}
