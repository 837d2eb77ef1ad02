// Each of the two searches writes its own plan, since each looks up its next move by its own kind
// of position. The quick search steps a `struct position` by the odds that it has already solved.
// The hunt steps the referee, which alone knows areas and formulas that read the board.
#include "core/tactics/kill/kill_chance.h"

#include <math.h>

#include "core/tactics/game/ahead.h"
#include "core/tactics/hunt/hunt.h"
#include "core/tactics/kill/expectimax.h"
#include "core/tactics/kill/fixed_plan.h"

enum { CROWD = 8 };          // more attackers than this get a fixed plan first
enum { ROOM_FOR_PLAN = 16 }; // this part of the memory is kept back from the search

struct solving {
    struct work *work;
    const struct kill_question *question;
    bool prunes; // the plan is to leave out the units that are not needed
    struct kill_answer answer;

    // The quick search.
    struct position position;
    struct kill_search search;
    const struct kill_node *root; // NULL until the search is ready
    struct fixed_plan fixed;

    // The hunt, where the short cuts do not hold.
    struct hunt *hunt;
    struct chase *chase;
    struct game game;
};

static void search_quickly(void *context) {
    struct solving *solving = context;
    solving->position = position_create(solving->work, solving->question);
    kill_search_begin(&solving->search, &solving->position);
    solving->root = kill_node(&solving->search, REAL_GAME);
    if (solving->position.attackers_left > CROWD && !solving->question->most_positions) {
        find_fixed_plan(&solving->search.lists, &solving->fixed);
        position_reset(&solving->position);
    }
    for (enum breadth breadth = ONE_BY_DAMAGE; breadth <= EVERY_MOVE; breadth++) {
        solving->search.breadth = breadth;
        kill_refine(&solving->search, REAL_GAME, -1);
    }
}

// Plays a move with its likeliest result. The odds come from the search, since there may be no time
// to solve the fight again. If the attack can no longer be made, the unit only moves.
static struct step play_move(struct solving *solving, struct kill_move move) {
    struct position *position = &solving->position;
    struct battle *board = &position->boards[REAL_GAME];
    int unit = position->actors[move.actor].unit;
    int foe = move.attack ? move.attack->foe : NOBODY;
    const struct transition *transition = foe == NOBODY || position->states[foe] == STATE_DEAD
                                              ? NULL
                                              : transition_now(&solving->search.lists, move.attack);
    if (!transition || transition->count == 0) {
        struct step step = describe_action(solving->work, board, wait_at(unit, move.cell),
                                           (struct attack_odds){0});
        position_play(position, REAL_GAME, move.actor, move.cell, true, NOBODY, 0);
        return step;
    }
    struct step step = describe_action(
        solving->work, board,
        attack_from(unit, move.cell, move.attack->engagement.weapon, position->foes[foe]),
        (struct attack_odds){transition->kill, transition->death});
    const struct outcome *end = &transition->outcomes[transition->likeliest];
    board->units[position->foes[foe]] = defender_unit(&position->defenders[foe], end->state);
    position_play(position, REAL_GAME, move.actor, move.cell, !end->attacker_dies, foe, end->state);
    return step;
}

// If the others do as well with this actor left where it is, leaves the actor there.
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

static void write_quick_plan(void *context) {
    struct solving *solving = context;
    struct position *position = &solving->position;
    struct step *steps = NEW_ARRAY(solving->work, struct step, position->actor_count);
    int count = 0;
    position_reset(position);
    bool is_fixed = solving->fixed.chance > solving->root->at_least + SAME_CHANCE;
    for (; is_fixed && count < solving->fixed.count && position->targets_left > 0; count++)
        steps[count] = play_move(solving, solving->fixed.moves[count]);
    for (const struct kill_node *node;
         !is_fixed && position->targets_left > 0 &&
         (node = kill_node(&solving->search, REAL_GAME))->at_least > 0;) {
        struct kill_move move = node->best;
        if (!solving->prunes || !leave_out(solving, move.actor, node->at_least))
            steps[count++] = play_move(solving, move);
    }
    solving->answer.steps = steps;
    solving->answer.step_count = count;
}

static void hunt_targets(void *context) {
    struct solving *solving = context;
    const struct kill_question *question = solving->question;
    struct unit_list targets = {NEW_ARRAY(solving->work, int16_t, question->battle->unit_count), 0};
    for (int i = 0; i < question->battle->unit_count; i++)
        if (question->targets[i])
            targets.units[targets.count++] = (int16_t)i;
    solving->hunt =
        hunt_create(solving->work, &(struct hunt_question){question->battle, targets, false});
    solving->game = game_to_look_ahead(solving->work, question->battle);
    solving->game.fights = hunt_fights(solving->hunt);
    struct chase *chase = solving->chase = hunt_from(solving->hunt, question->battle);
    while (!is_exact(*chase->chance) &&
           (!question->most_positions || chase->cost <= question->most_positions))
        hunt_step(solving->hunt, chase);
}

static void write_hunt_plan(void *context) {
    struct solving *solving = context;
    struct game *game = &solving->game;
    struct step *steps = NEW_ARRAY(solving->work, struct step, game->battle.unit_count);
    int count = 0;
    struct outcomes likeliest = {.likeliest = true};
    game_restore(game, &solving->chase->start.battle);
    game->outcomes = &likeliest;
    for (struct action action;
         hunt_best(solving->hunt, solving->chase, &game->battle, solving->prunes, &action) > 0;) {
        steps[count++] = describe_action(solving->work, &game->battle, action,
                                         attack_odds(game->fights, &game->battle, action));
        game_apply(game, action);
    }
    game->outcomes = NULL;
    solving->answer.steps = steps;
    solving->answer.step_count = count;
}

static bool short_cuts_hold(const struct battle *battle) {
    bool hold = !fights_read_board(battle->rules) && !upkeep_reads_board(battle->rules);
    for (int i = 0; i < battle->unit_count; i++)
        hold &= !(is_waiting(battle, i) && battle->units[i].def->has_area);
    return hold;
}

struct kill_answer kill_chance(struct work *work, const struct kill_question *question) {
    struct solving *solving = NEW_ZEROED(work, struct solving, 1);
    solving->work = work;
    solving->question = question;
    bool is_quick = short_cuts_hold(question->battle);
    size_t kept = (work->arena.cap - work->arena.held) / ROOM_FOR_PLAN;
    work->arena.cap -= kept;
    // A search by count must end with its caller, so that nothing depends on the clock.
    work_job *job = is_quick ? search_quickly : hunt_targets;
    enum work_status status = question->most_positions ? work_run(work, job, solving) : WORK_DONE;
    if (!question->most_positions)
        work_attempt(work, job, solving);
    work->arena.cap += kept;
    if (status != WORK_DONE)
        work_abort(work, status);
    if (!solving->root && !solving->chase)
        return (struct kill_answer){.bound = 1};

    struct chance chance = solving->root
                               ? (struct chance){solving->root->at_least, solving->root->at_most}
                               : *solving->chase->chance;
    struct kill_answer *answer = &solving->answer;
    answer->probability = fmin(fmax(chance.at_least, solving->fixed.chance), 1);
    answer->exact = chance.at_most <= answer->probability + 1e3 * SAME_CHANCE;
    answer->bound = answer->exact ? answer->probability : chance.at_most;
    if (answer->probability == 0)
        return *answer;
    solving->prunes = answer->exact && !question->most_positions;
    job = is_quick ? write_quick_plan : write_hunt_plan;
    if (!solving->prunes || !work_attempt(work, job, solving)) {
        solving->prunes = false;
        job(solving);
    }
    return *answer;
}
