#include "core/tactics/kill/kill_chance.h"

#include "core/tactics/fight/odds.h"
#include "core/tactics/kill/expectimax.h"

struct solving {
    struct work *work;
    const struct kill_question *question;
    struct position position;
    struct kill_search search;
    const struct kill_node *root; // NULL until the search is ready
    bool prunes;                  // the plan is to leave out the units that are not needed
    struct kill_answer answer;
};

static void search(void *context) {
    struct solving *solving = context;
    solving->position = position_create(solving->work, solving->question);
    kill_search_begin(&solving->search, &solving->position);
    solving->root = kill_node(&solving->search, REAL_GAME);
    for (enum breadth breadth = ONE_BY_DAMAGE; breadth <= EVERY_MOVE; breadth++) {
        solving->search.breadth = breadth;
        kill_refine(&solving->search, REAL_GAME, -1);
    }
}

// The likeliest pair of HP, and then the likeliest uses that go with it.
static struct ending likeliest_ending(const struct fight *fight) {
    struct endings pairs = fight_endings(fight, false);
    struct ending pair = {0};
    for (int i = 0; i < pairs.count; i++)
        pair = pairs.items[i].probability > pair.probability ? pairs.items[i] : pair;
    struct endings all = fight_endings(fight, true);
    struct ending best = {0};
    for (const struct ending *end = all.items; end < all.items + all.count; end++)
        if (end->hp[ATTACKER] == pair.hp[ATTACKER] && end->hp[DEFENDER] == pair.hp[DEFENDER] &&
            end->probability > best.probability)
            best = *end;
    return best;
}

static struct step play_likeliest(struct position *position, const struct kill_move *move,
                                  struct action action) {
    struct battle *board = &position->boards[REAL_GAME];
    struct step step = describe_action(position->work, board, action);
    struct engagement engagement = engagement_of(board, action);
    struct fight fight;
    fight_prepare(&fight, position->work, board->rules, &engagement);
    struct ending end = likeliest_ending(&fight);
    struct defender *defender = &position->defenders[move->attack->foe];
    struct condition condition = defender_condition(defender, position->states[move->attack->foe]);
    struct unit *foe = &board->units[action.target];
    condition.hp = foe->hp = end.hp[DEFENDER];
    int held = fight.sides[DEFENDER].weapon;
    if (held != NO_WEAPON) {
        foe->uses[held] = (int16_t)end.defender_uses;
        if (condition.uses[held] != UNLIMITED_USES)
            condition.uses[held] = foe->uses[held];
    }
    position_play(position, REAL_GAME, move->actor, move->cell, end.hp[ATTACKER] > 0,
                  move->attack->foe, defender_state(defender, condition));
    return step;
}

// The same from what the search has kept of the fight, since there may be no time to solve it
// again.
static struct step play_known(struct solving *solving, const struct kill_move *move,
                              struct action action) {
    struct position *position = &solving->position;
    struct battle *board = &position->boards[REAL_GAME];
    const struct transition *transition = transition_now(&solving->search.lists, move->attack);
    struct odds odds = {.kill = transition->kill, .death = transition->death};
    struct step step = describe_known_action(position->work, board, action, &odds);
    const struct outcome *end = transition->outcomes;
    for (const struct outcome *other = end; other < transition->outcomes + transition->count;
         other++)
        end = other->probability > end->probability ? other : end;
    struct condition condition =
        defender_condition(&position->defenders[move->attack->foe], end->state);
    struct unit *foe = &board->units[action.target];
    foe->hp = condition.hp;
    for (int i = 0; i < foe->weapon_count; i++)
        if (condition.uses[i] != UNLIMITED_USES)
            foe->uses[i] = condition.uses[i];
    position_play(position, REAL_GAME, move->actor, move->cell, !end->attacker_dies,
                  move->attack->foe, end->state);
    return step;
}

// If the others do as well with this actor left where it is, leaves it there.
static bool leave_out(struct solving *solving, int actor, double chance) {
    struct position *position = &solving->position;
    struct undo undo = position_play(position, REAL_GAME, actor,
                                     position->actors[actor].reach.start, true, NOBODY, 0);
    double to_beat = chance * (1 - 1e-10) - 2 * SAME_CHANCE;
    double without = kill_refine(&solving->search, REAL_GAME, to_beat)->at_least;
    bool as_well = without > 0 && without >= chance * (1 - 1e-11);
    if (!as_well)
        position_undo(position, &undo);
    return as_well;
}

static void write_plan(void *context) {
    struct solving *solving = context;
    struct position *position = &solving->position;
    struct step *steps = NEW_ARRAY(solving->work, struct step, position->actor_count);
    int count = 0;
    position_reset(position);
    for (const struct kill_node *node;
         position->targets_left > 0 &&
         (node = kill_node(&solving->search, REAL_GAME))->at_least > 0;) {
        struct kill_move move = node->best;
        if (solving->prunes && leave_out(solving, move.actor, node->at_least))
            continue;
        struct action action = wait_at(position->actors[move.actor].unit, move.cell);
        if (move.attack) {
            action.target = position->foes[move.attack->foe];
            action.weapon = move.attack->engagement.weapon;
            steps[count++] = solving->prunes ? play_likeliest(position, &move, action)
                                             : play_known(solving, &move, action);
        } else {
            steps[count++] = describe_action(solving->work, &position->boards[REAL_GAME], action);
            position_play(position, REAL_GAME, move.actor, move.cell, true, NOBODY, 0);
        }
    }
    solving->answer.steps = steps;
    solving->answer.step_count = count;
}

struct kill_answer kill_chance(struct work *work, const struct kill_question *question) {
    enum { ROOM_FOR_PLAN = 16 }; // this part of the memory is kept back from the search
    struct solving *solving = NEW_ZEROED(work, struct solving, 1);
    solving->work = work;
    solving->question = question;
    size_t kept = (work->arena.cap - work->arena.held) / ROOM_FOR_PLAN;
    work->arena.cap -= kept;
    // A search by count must end with its caller, so that nothing depends on the clock.
    enum work_status status =
        question->most_positions ? work_run(work, search, solving) : WORK_DONE;
    if (!question->most_positions)
        work_attempt(work, search, solving);
    work->arena.cap += kept;
    if (status != WORK_DONE)
        work_abort(work, status);
    if (!solving->root)
        return (struct kill_answer){.bound = 1};

    struct kill_answer *answer = &solving->answer;
    answer->probability = solving->root->at_least < 1 ? solving->root->at_least : 1;
    answer->exact = solving->root->at_most <= answer->probability + 1e3 * SAME_CHANCE;
    answer->bound = answer->exact ? answer->probability : solving->root->at_most;
    solving->prunes = answer->exact && !question->most_positions;
    if (!solving->prunes || !work_attempt(work, write_plan, solving)) {
        solving->prunes = false;
        write_plan(solving);
    }
    return *answer;
}
