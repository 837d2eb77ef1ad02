#include "core/tactics/ai/deadline.h"

#include <limits.h>
#include <string.h>

#include "core/tactics/ai/approach.h"
#include "core/tactics/game/game.h"

enum { NEVER = INT_MAX, MOST_BLOCKS = 16, MOST_GATES = 4, LONGEST_WAY = 64 };

struct deadline {
    struct approach approach;
    int turns;         // that the unit has, with this one
    struct cell *post; // the cell that it guards; NULL if it has an objective to get to
};

static bool is_ours_to_move(const struct mission *mission, const struct unit *unit) {
    return unit->team == mission->team && unit_is_on_board(unit) && unit_roams(unit);
}

static int turns_to(struct ai_memory *memory, const struct battle *battle, int unit,
                    struct cell cell) {
    struct approach approach =
        approach_cells(memory, battle, unit, TASK_OBJECTIVE, (struct cell_list){&cell, 1});
    return approach.task == TASK_NONE ? NEVER : approach_turns(approach);
}

// The team's nearest unit to a cell, of those that are marked.
static int nearest_of(const struct mission *mission, const bool *marks, struct cell cell) {
    const struct battle *battle = mission->battle;
    int nearest = NOBODY;
    int least = INT_MAX;
    for (int i = 0; i < battle->unit_count; i++) {
        int distance = battle_distance(battle, battle->units[i].cell, cell);
        if (marks[i] && is_ours_to_move(mission, &battle->units[i]) &&
            (distance < least ||
             (distance == least &&
              battle->units[i].def->dice_seed < battle->units[nearest].def->dice_seed))) {
            least = distance;
            nearest = i;
        }
    }
    work_spend(mission->memory->work, battle->unit_count);
    return nearest;
}

// Each cell of a foe's goal is given to the nearest unit that has none yet. NULL if this unit gets
// none, or if there are too few to go round.
static struct cell *find_post(const struct mission *mission, int unit, struct cell_list goal,
                              bool *marks) {
    struct cell *post = NULL;
    for (int i = 0; i < mission->battle->unit_count; i++)
        marks[i] = true;
    for (int i = 0; i < goal.count && goal.count <= MOST_POSTS; i++) {
        int guard = nearest_of(mission, marks, goal.cells[i]);
        if (guard == NOBODY)
            return NULL;
        marks[guard] = false;
        post = guard == unit ? &goal.cells[i] : post;
    }
    return post;
}

// How soon a foe could be on a cell of its objective, if that is before the game ends.
static int turns_until_taken(const struct mission *mission, const struct battle *battle,
                             int objective, struct cell cell) {
    const struct objective *last = first_survive(battle->level);
    int soonest = NEVER;
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *foe = &battle->units[i];
        if (!(foe->runner_for >> objective & 1) || !unit_is_on_board(foe) || !unit_roams(foe) ||
            battle_distance(battle, foe->cell, cell) / max_int(foe->def->stats[STAT_MOVE], 1) >=
                soonest)
            continue;
        int turns = turns_to(mission->memory, battle, i, cell);
        if (!last ||
            turns <= last->round - battle->round + goes_before(battle, first_waiting(battle), i))
            soonest = min_int(soonest, turns);
    }
    return soonest;
}

static struct deadline to_guard(const struct mission *mission, int unit, int objective,
                                bool *marks) {
    const struct battle *battle = mission->battle;
    struct cell *post = find_post(mission, unit, battle->level->objectives[objective].cells, marks);
    int turns = post ? turns_until_taken(mission, battle, objective, *post) : NEVER;
    if (turns == NEVER)
        return (struct deadline){0};
    struct approach own = find_approach(mission->memory, battle, unit, mission->handicaps);
    if (own.task == TASK_OBJECTIVE && approach_turns(own) <= turns)
        return (struct deadline){0};
    return (struct deadline){
        approach_cells(mission->memory, battle, unit, TASK_OBJECTIVE, (struct cell_list){post, 1}),
        turns, post};
}

static struct deadline to_reach(const struct mission *mission, int unit, int objective,
                                bool *marks) {
    const struct battle *battle = mission->battle;
    struct cell_list cells = battle->level->objectives[objective].cells;
    for (int i = 0; i < battle->unit_count; i++)
        marks[i] = battle->units[i].runner_for >> objective & 1;
    if (nearest_of(mission, marks, cells.cells[0]) != unit)
        return (struct deadline){0};
    return (struct deadline){find_approach(mission->memory, battle, unit, mission->handicaps),
                             mission->rounds_left, NULL};
}

// Only for the last target that is left.
static struct deadline to_defeat(const struct mission *mission, int unit, int objective,
                                 bool *marks) {
    const struct battle *battle = mission->battle;
    int target = NOBODY;
    int targets = 0;
    for (int i = 0; i < battle->unit_count; i++) {
        if (battle->units[i].def->target_of >> objective & 1 && unit_is_alive(&battle->units[i])) {
            target = i;
            targets++;
        }
    }
    if (targets != 1 || !unit_opposes(&battle->units[unit], &battle->units[target]))
        return (struct deadline){0};
    for (int i = 0; i < battle->unit_count; i++)
        marks[i] = is_ours_to_move(mission, &battle->units[i]) &&
                   can_hurt(mission->memory->fights, battle, i, target, ANY_RISK);
    if (nearest_of(mission, marks, battle->units[target].cell) != unit)
        return (struct deadline){0};
    return (struct deadline){approach_foe(mission->memory, battle, unit, target),
                             mission->rounds_left, NULL};
}

// Whether the unit could not enter two or more of the cells round this one.
static bool is_narrow(const struct battle *battle, const struct unit *unit, struct cell cell) {
    struct mover mover = mover_of(battle, unit, ALONE);
    int closed = direction_count(battle->rules->grid);
    for (struct ring ring = ring_around(battle->rules->grid, cell, 1, 1, battle_box(battle));
         ring_next(&ring);)
        closed -= entry_cost(&mover, ring.cell) <= unit->def->stats[STAT_MOVE];
    return closed >= 2;
}

// The foe that is free to come and would be soonest, as the crow flies.
static int nearest_raider(const struct battle *battle, const struct unit *ward) {
    int nearest = NOBODY;
    float least = 0;
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *foe = &battle->units[i];
        if (!unit_opposes(ward, foe) || !unit_roams(foe) || !unit_may_attack(foe))
            continue;
        float turns = (float)battle_distance(battle, foe->cell, ward->cell) /
                      (float)max_int(foe->def->stats[STAT_MOVE], 1);
        if (nearest == NOBODY || turns < least ||
            (turns == least && cell_compare(foe->cell, battle->units[nearest].cell) < 0)) {
            least = turns;
            nearest = i;
        }
    }
    return nearest;
}

// A copy of the battle in which a unit holds a cell, good only for finding routes.
static struct battle with_guard(struct work *work, const struct battle *battle, int unit,
                                struct cell cell) {
    struct battle copy = *battle;
    copy.units = memcpy(NEW_ARRAY(work, struct unit, battle->unit_count), battle->units,
                        (size_t)battle->unit_count * sizeof *battle->units);
    copy.units[unit].cell = cell;
    copy.units[unit].behavior = BEHAVIOR_HOLD;
    work_spend(work, 4L * battle->unit_count);
    return copy;
}

// The narrow places on a raider's way to a ward, the nearest to the ward first. The guard is left
// out, or the gate that it is holding would not be on any way.
static struct cell_list narrows_on_the_way(const struct mission *mission, int raider, int ward,
                                           int guard) {
    struct battle unguarded = with_guard(mission->memory->work, mission->battle, guard,
                                         mission->battle->units[guard].cell);
    unguarded.units[guard].hp = 0;
    const struct battle *battle = &unguarded;
    struct cell *end = NEW_ARRAY(mission->memory->work, struct cell, LONGEST_WAY) + LONGEST_WAY;
    struct cell_list narrows = {end, 0};
    struct approach way = approach_foe(mission->memory, battle, raider, ward);
    struct cell cell = battle->units[raider].cell;
    for (int i = 0; way.task != TASK_NONE && i < LONGEST_WAY && route_step(way.map, &cell); i++)
        if (is_narrow(battle, &battle->units[raider], cell))
            *(narrows.cells = end - ++narrows.count) = cell;
    return narrows;
}

// A gate is a cell whose holder cuts a raider off from a friend who must live and cannot run. It is
// given to the nearest unit that can take the raider's blows, who gets there a turn early if it
// can.
static struct deadline to_hold_gate(const struct mission *mission, int unit, int ward,
                                    bool *marks) {
    const struct battle *battle = mission->battle;
    int raider = nearest_raider(battle, &battle->units[ward]);
    struct cell_list narrows = raider == NOBODY || unit == ward
                                   ? (struct cell_list){0}
                                   : narrows_on_the_way(mission, raider, ward, unit);
    for (int i = 0; i < battle->unit_count && narrows.count > 0; i++)
        marks[i] = is_ours_to_move(mission, &battle->units[i]) &&
                   !must_live(battle, &battle->units[i]) &&
                   damage_share(mission->memory->fights, battle, raider, i) < 0.5F;
    for (int i = 0, tries = 0; i < narrows.count && tries < MOST_GATES; i++) {
        struct cell *gate = &narrows.cells[i];
        if (nearest_of(mission, marks, *gate) != unit)
            continue;
        tries++;
        struct battle held = with_guard(mission->memory->work, battle, unit, *gate);
        if (approach_foe(mission->memory, &held, raider, ward).task != TASK_NONE)
            continue;
        int turns = turns_to(mission->memory, battle, raider, *gate);
        struct approach own = approach_cells(mission->memory, battle, unit, TASK_OBJECTIVE,
                                             (struct cell_list){gate, 1});
        if (turns != NEVER && own.task != TASK_NONE && approach_turns(own) <= turns)
            return (struct deadline){own, max_int(max_int(turns - 1, 1), approach_turns(own)),
                                     NULL};
    }
    return (struct deadline){0};
}

static struct deadline to_protect(const struct mission *mission, int unit, int objective,
                                  bool *marks) {
    const struct battle *battle = mission->battle;
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *ward = &battle->units[i];
        if (ward->def->target_of >> objective & 1 && ward->side == mission->side &&
            unit_is_on_board(ward) && (!unit_roams(ward) || !unit_may_attack(ward)))
            return to_hold_gate(mission, unit, i, marks);
    }
    return (struct deadline){0};
}

static struct deadline deadline_of(const struct mission *mission, int unit, int objective,
                                   bool *marks) {
    enum objective_kind kind = mission->battle->level->objectives[objective].kind;
    bool is_ours = mission->objectives >> objective & 1;
    if (!is_ours && kind == OBJECTIVE_REACH)
        return to_guard(mission, unit, objective, marks);
    if (!is_ours && kind == OBJECTIVE_DEFEAT)
        return to_protect(mission, unit, objective, marks);
    if (!is_ours || mission->rounds_left <= 1 || kind == OBJECTIVE_SURVIVE)
        return (struct deadline){0};
    return (kind == OBJECTIVE_REACH ? to_reach : to_defeat)(mission, unit, objective, marks);
}

// A guard is not late on a cell where it bars the foe's way, or makes that long enough. Each try
// takes a route map, so only narrow places are tried.
static void excuse_blocking(const struct mission *mission, int unit, int objective,
                            struct cell post, const struct reach *reach, bool *late) {
    struct battle battle = with_guard(mission->memory->work, mission->battle, unit, reach->start);
    struct unit *guard = &battle.units[unit];
    struct cell_list stops = reach_stops(mission->memory->work, reach);
    for (int i = 0, tries = 0; i < stops.count && tries < MOST_BLOCKS; i++) {
        bool *is_late = &late[box_index(reach->box, stops.cells[i])];
        if (!*is_late || !is_narrow(&battle, guard, stops.cells[i]))
            continue;
        tries++;
        guard->cell = stops.cells[i];
        guard->behavior = BEHAVIOR_HOLD;
        int theirs = turns_until_taken(mission, &battle, objective, post);
        guard->behavior = BEHAVIOR_FREE;
        *is_late = theirs != NEVER && turns_to(mission->memory, &battle, unit, post) >= theirs;
    }
}

struct lateness find_lateness(const struct mission *mission, int unit, const struct reach *reach) {
    const struct battle *battle = mission->battle;
    if (battle->level->objective_count == 0 || !unit_roams(&battle->units[unit]))
        return (struct lateness){0};
    bool *marks = NEW_ARRAY(mission->memory->work, bool, battle->unit_count);
    for (int objective = 0; objective < battle->level->objective_count; objective++) {
        struct deadline deadline = deadline_of(mission, unit, objective, marks);
        struct route_map *map = deadline.approach.map;
        if (deadline.approach.task == TASK_NONE)
            continue;
        bool *late = NEW_ARRAY(mission->memory->work, bool, box_area(reach->box));
        for (int i = 0; i < box_area(reach->box); i++)
            late[i] = route_cost(map, box_cell(reach->box, i),
                                 (deadline.turns - 1) * route_turn(map)) == NO_ROUTE;
        work_spend(mission->memory->work, box_area(reach->box));
        if (deadline.post)
            excuse_blocking(mission, unit, objective, *deadline.post, reach, late);
        for (int i = 0; i < box_area(reach->box); i++)
            if (!late[i] && reach->cells[i].can_stop)
                return (struct lateness){late, deadline.post != NULL};
    }
    return (struct lateness){0};
}
