#include "core/tactics/ai/search/finish.h"

#include "core/tactics/kill/kill_chance.h"
#include "core/tactics/reach.h"

enum { MOST_TARGETS = 3, POSITIONS_PER_EFFORT = 400 };

// Below this, what a failure would cost matters, and only the annealer weighs that. In the last
// round before the foe wins by lasting, it costs nothing more.
static const double LIKELY = 0.8;

static void seek_goal(struct work *work, const struct battle *battle, int index,
                      struct finish *finish) {
    const struct unit *unit = &battle->units[index];
    struct arena_mark mark = work_mark(work);
    struct reach reach =
        reach_from(work, mover_of(battle, unit, AMONG_ALL), unit->cell,
                   unit_roams(unit) ? unit_move(work, battle, unit) : 0, AMONG_ALL);
    struct cell_list stops = reach_stops(work, &reach);
    for (int i = 0; i < stops.count && finish->count == 0; i++) {
        if (wins_at(battle, unit, stops.cells[i])) {
            finish->actions[finish->count++] = wait_at(index, stops.cells[i]);
            finish->chance = 1;
        }
    }
    work_release(work, mark);
}

// Marks the living targets of an objective, or with none, every foe. False if they cannot all be
// killed in this phase.
static bool mark_targets(const struct battle *battle, int side, uint64_t objective, bool *targets) {
    int count = 0;
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *unit = &battle->units[i];
        targets[i] = objective ? unit_is_alive(unit) && unit->def->target_of & objective
                               : unit_is_in_play(unit) && unit->side != side;
        if (targets[i] && (!unit_is_on_board(unit) || unit->side == side))
            return false;
        count += targets[i];
    }
    return count > 0 && count <= min_int(MOST_TARGETS, count_waiting(battle));
}

// The chance of the kill, much less if a unit that must live could die on the way, or be left in
// the thick of it by a failure.
static double chance_to_win(const struct battle *battle, int side, struct kill_answer answer) {
    uint64_t theirs = ~objectives_of(battle->level, side);
    double chance = answer.probability;
    for (int i = 0; i < answer.step_count; i++)
        if (battle->units[answer.steps[i].action.unit].def->target_of & theirs)
            chance -= 4 * answer.steps[i].odds.death + 4 * (1 - answer.probability);
    return chance;
}

static void seek_kill(struct work *work, const struct battle *battle, int side, uint64_t objective,
                      bool is_last_chance, int effort, struct finish *finish) {
    bool *targets = NEW_ARRAY(work, bool, battle->unit_count);
    if (finish->chance == 1 || !mark_targets(battle, side, objective, targets))
        return;
    struct arena_mark mark = work_mark(work);
    struct kill_answer answer =
        kill_chance(work, &(struct kill_question){battle, targets, POSITIONS_PER_EFFORT * effort});
    double chance = is_last_chance ? answer.probability : chance_to_win(battle, side, answer);
    if ((is_last_chance || chance >= LIKELY) && chance > finish->chance) {
        *finish = (struct finish){chance, targets, finish->actions, answer.step_count};
        for (int i = 0; i < finish->count; i++)
            finish->actions[i] = answer.steps[i].action;
    }
    work_release(work, mark);
}

struct finish find_finish(const struct mission *mission, bool is_last_chance, int effort) {
    const struct battle *battle = mission->battle;
    struct work *work = mission->memory->work;
    struct finish finish = {.actions = NEW_ARRAY(work, struct action, battle->unit_count)};
    for (int i = 0; i < battle->unit_count; i++)
        if (is_waiting(battle, i) && battle->units[i].runner_for)
            seek_goal(work, battle, i, &finish);
    for (uint64_t rest = mission->objectives; rest; rest &= rest - 1)
        if (battle->level->objectives[first_bit(rest)].kind == OBJECTIVE_DEFEAT)
            seek_kill(work, battle, mission->side, UINT64_C(1) << first_bit(rest), is_last_chance,
                      effort, &finish);
    if (battle->level->routs)
        seek_kill(work, battle, mission->side, 0, is_last_chance, effort, &finish);
    return finish;
}
