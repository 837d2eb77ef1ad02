#include "core/tactics/ai/careful/careful.h"

#include <math.h>

#include "core/tactics/ai/careful/choice.h"
#include "core/tactics/ai/make_way.h"
#include "core/tactics/area.h"
#include <limits.h>

enum { MOST_PRESSURE = 81, PRESSURE_STEP = 3 };
// Most units carry something for their own wounds, and have none.
static bool may_use_item(const struct unit *unit) {
    bool may = false;
    for (int i = 0; i < unit->def->item_count; i++)
        may |= unit->def->items[i].max_range > 0 || item_serves(&unit->def->items[i], unit);
    return may;
}

static bool has_choice_of_deeds(const struct view *view, int mover) {
    const struct unit *unit = &view->board->units[view->movers.units[mover]];
    return view->is_engaged[mover] || may_use_item(unit) || unit->has_goal || unit->runner_for;
}

// The choice that gains most over waiting; it has no edge if none does. Prudence alone would wait
// for ever on a foe that will not come, so a turn that would get nowhere is looked at again under
// rising pressure, until some unit finds it worth while to go in.
static struct choice find_deed(struct view *view) {
    for (int pressure = 1;; pressure *= PRESSURE_STEP) {
        view->pressure = (float)pressure;
        struct choice best = {0};
        bool stirs = view->mission.may_stall;
        for (int i = 0; i < view->movers.count; i++) {
            if (stirs && !has_choice_of_deeds(view, i))
                continue;
            struct choice choice =
                choose_action(view, view->movers.units[i], stirs ? best.edge : IN_FULL, NULL);
            best = choice.edge > best.edge ? choice : best;
            stirs |= choice.stirs;
        }
        if (stirs)
            return best;
        if (pressure >= MOST_PRESSURE) { // there is nothing to dare for
            view->pressure = 1;
            return best;
        }
    }
}

// Those that must clear a way go first, then the nearest to their tasks. Those that the game
// hangs on go last, once they can see where their friends stand.
static int place_in_line(struct view *view, int unit) {
    struct mission *mission = &view->mission;
    struct approach approach = approach_for(mission, unit);
    if (approach.task >= TASK_FIGHT)
        return view->stakes[unit] > 0 ? INT_MAX : approach.cost;
    struct reach reach =
        reach_to_act(mission->memory->work, view->board, &view->board->units[unit], AMONG_ALL);
    return must_make_way(mission->memory, view->board, unit, &approach, mission->handicaps, &reach,
                         &(struct cell){0})
               ? -1
               : INT_MAX - 1;
}

// Gives the next actions, up to the first that is no wait, and their count.
static int decide(struct view *view, struct action actions[MOST_IN_VIEW]) {
    struct choice deed = find_deed(view);
    actions[0] = deed.action;
    if (deed.edge > 0)
        return 1;
    int movers = view->movers.count;
    int places[MOST_IN_VIEW];
    for (int i = 0; i < movers; i++)
        places[i] = place_in_line(view, view->movers.units[i]);
    for (int count = 0; count < movers; count++) {
        int next = NOBODY;
        for (int i = 0; i < movers; i++)
            if (is_waiting(view->board, view->movers.units[i]) &&
                (next == NOBODY || places[i] < places[next]))
                next = i;
        struct action action = actions[count] =
            choose_action(view, view->movers.units[next], IN_FULL, NULL).action;
        if (action.kind != ACTION_WAIT)
            return count + 1;
        view_settle(view, action.unit, action.cell);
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

struct action_list careful_actions(struct ai_memory *memory, struct battle *battle,
                                   struct ai_config config, int top) {
    struct view *view =
        view_create(memory, battle, config, guess_create(memory->work, battle).alive);
    find_deed(view); // only to find the pressure that it is under
    struct ranking ranking =
        ranking_create(memory->work, top, sizeof(struct scored_action), score_compare);
    choose_action(view, first_waiting(battle), IN_FULL, &ranking);
    const struct scored_action *actions = ranking_finish(&ranking);
    return (struct action_list){actions, ranking.count};
}
