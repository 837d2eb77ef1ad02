#include "core/tactics/ai/search/deadline.h"

#include <limits.h>

#include "core/tactics/ai/approach.h"

enum { MOST_POSTS = 4, NEVER = INT_MAX }; // a goal of more cells is not guarded

struct deadline {
    struct approach approach;
    int turns; // that the unit has, with this one
};

static bool is_ours_to_move(const struct turn_context *turn, const struct unit *unit) {
    return unit->team == turn->team && unit_is_on_board(unit) && unit_roams(unit);
}

static int turns_to(const struct turn_context *turn, int unit, struct cell_list cells) {
    struct approach approach =
        approach_cells(turn->memory, turn->battle, unit, ERRAND_OBJECTIVE, cells);
    return approach.errand == ERRAND_NONE ? NEVER : approach_turns(approach);
}

// The team's nearest unit to a cell, of those that are marked.
static int nearest_of(const struct turn_context *turn, const bool *marks, struct cell cell) {
    const struct battle *battle = turn->battle;
    int nearest = NOBODY;
    int least = INT_MAX;
    for (int i = 0; i < battle->unit_count; i++) {
        int distance = battle_distance(battle, battle->units[i].cell, cell);
        if (marks[i] && is_ours_to_move(turn, &battle->units[i]) && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    work_spend(turn->work, battle->unit_count);
    return nearest;
}

// Each cell of a foe's goal is given to the nearest unit that has none yet. NULL if this unit gets
// none, or if there are too few to go round.
static struct cell *find_post(const struct turn_context *turn, int unit, struct cell_list goal,
                              bool *marks) {
    struct cell *post = NULL;
    for (int i = 0; i < turn->battle->unit_count; i++)
        marks[i] = true;
    for (int i = 0; i < goal.count && goal.count <= MOST_POSTS; i++) {
        int guard = nearest_of(turn, marks, goal.cells[i]);
        if (guard == NOBODY)
            return NULL;
        marks[guard] = false;
        post = guard == unit ? &goal.cells[i] : post;
    }
    return post;
}

// How soon a foe could be on a cell of its objective, if that is before the game ends.
static int turns_until_taken(const struct turn_context *turn, int objective, struct cell cell) {
    const struct battle *battle = turn->battle;
    const struct objective *last = first_survive(battle->level);
    int soonest = NEVER;
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *foe = &battle->units[i];
        if (!(foe->runner_for >> objective & 1) || !unit_is_on_board(foe) || !unit_roams(foe) ||
            battle_distance(battle, foe->cell, cell) / foe->move >= soonest)
            continue;
        int turns = turns_to(turn, i, (struct cell_list){&cell, 1});
        if (!last || turns <= last->round - battle->round + (foe->team > turn->team))
            soonest = min_int(soonest, turns);
    }
    return soonest;
}

static struct deadline to_guard(const struct turn_context *turn, int unit, int objective,
                                bool *marks) {
    const struct battle *battle = turn->battle;
    struct cell *post = find_post(turn, unit, battle->level->objectives[objective].cells, marks);
    int turns = post ? turns_until_taken(turn, objective, *post) : NEVER;
    if (turns == NEVER)
        return (struct deadline){0};
    struct approach own = find_approach(turn->memory, battle, unit, turn->handicaps);
    if (own.errand == ERRAND_OBJECTIVE && approach_turns(own) <= turns)
        return (struct deadline){0};
    return (struct deadline){
        approach_cells(turn->memory, battle, unit, ERRAND_OBJECTIVE, (struct cell_list){post, 1}),
        turns};
}

static struct deadline to_reach(const struct turn_context *turn, int unit, int objective,
                                bool *marks) {
    const struct battle *battle = turn->battle;
    struct cell_list cells = battle->level->objectives[objective].cells;
    for (int i = 0; i < battle->unit_count; i++)
        marks[i] = battle->units[i].runner_for >> objective & 1;
    if (nearest_of(turn, marks, cells.cells[0]) != unit)
        return (struct deadline){0};
    return (struct deadline){find_approach(turn->memory, battle, unit, turn->handicaps),
                             turn->rounds_left};
}

// Only for the last target that is left.
static struct deadline to_defeat(const struct turn_context *turn, int unit, int objective,
                                 bool *marks) {
    const struct battle *battle = turn->battle;
    int target = NOBODY;
    int targets = 0;
    for (int i = 0; i < battle->unit_count; i++) {
        if (battle->units[i].target_of >> objective & 1 && unit_is_alive(&battle->units[i])) {
            target = i;
            targets++;
        }
    }
    if (targets != 1 || !unit_opposes(&battle->units[unit], &battle->units[target]))
        return (struct deadline){0};
    for (int i = 0; i < battle->unit_count; i++)
        marks[i] = is_ours_to_move(turn, &battle->units[i]) &&
                   can_hurt(&turn->memory->summaries, battle, i, target, ANY_RISK);
    if (nearest_of(turn, marks, battle->units[target].cell) != unit)
        return (struct deadline){0};
    return (struct deadline){approach_foe(turn->memory, battle, unit, target), turn->rounds_left};
}

static struct deadline deadline_of(const struct turn_context *turn, int unit, int objective,
                                   bool *marks) {
    enum objective_kind kind = turn->battle->level->objectives[objective].kind;
    bool is_ours = turn->objectives >> objective & 1;
    if (!is_ours && kind == OBJECTIVE_REACH)
        return to_guard(turn, unit, objective, marks);
    if (!is_ours || turn->rounds_left <= 1 || kind == OBJECTIVE_SURVIVE)
        return (struct deadline){0};
    return (kind == OBJECTIVE_REACH ? to_reach : to_defeat)(turn, unit, objective, marks);
}

const bool *find_late_cells(const struct turn_context *turn, int unit, struct box box) {
    const struct battle *battle = turn->battle;
    if (battle->level->objective_count == 0 || !unit_roams(&battle->units[unit]))
        return NULL;
    bool *marks = NEW_ARRAY(turn->work, bool, battle->unit_count);
    for (int objective = 0; objective < battle->level->objective_count; objective++) {
        struct deadline deadline = deadline_of(turn, unit, objective, marks);
        struct route_map *map = deadline.approach.map;
        if (deadline.approach.errand == ERRAND_NONE ||
            approach_turns(deadline.approach) > deadline.turns)
            continue;
        bool *late = NEW_ARRAY(turn->work, bool, box_area(box));
        for (int i = 0; i < box_area(box); i++) {
            struct cell cell = box_cell(box, i);
            late[i] = route_cost(map, cell, (deadline.turns - 1) * route_turn(map)) == NO_ROUTE;
        }
        work_spend(turn->work, box_area(box));
        return late;
    }
    return NULL;
}
