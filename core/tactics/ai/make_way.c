#include "core/tactics/ai/make_way.h"

#include <limits.h>

enum { LONGEST_PATH = 48 }; // units further apart than this do not make way for each other

struct passage {
    struct ai_memory *memory;
    const struct battle *battle;
    const int *handicaps;
    struct cell path[LONGEST_PATH]; // that of the one with a task, without its own cell
    int length;
    bool whole; // it ends at the goal
};

static int pace(const struct unit *unit) {
    return unit->def->stats[STAT_MOVE];
}

static bool has_task(const struct passage *passage, int unit, struct approach *approach) {
    *approach = find_approach(passage->memory, passage->battle, unit, passage->handicaps);
    return approach->task >= TASK_FIGHT;
}

static void trace(struct passage *passage, struct approach approach, struct cell cell) {
    for (passage->length = 0; passage->length < LONGEST_PATH && route_step(approach.map, &cell);)
        passage->path[passage->length++] = cell;
    passage->whole = passage->length < LONGEST_PATH;
}

// The first step of the path at which a friend would be in the way. Where friends can be passed
// through, that is only its end.
static int first_hindered(const struct passage *passage) {
    if (passage->battle->rules->pass_through == PASS_NONE)
        return 0;
    return max_int(passage->length - passage->whole, 0);
}

static bool is_in_the_way(const struct passage *passage, struct cell cell) {
    for (int i = first_hindered(passage); i < passage->length; i++)
        if (cell_equal(passage->path[i], cell))
            return true;
    return false;
}

static bool find_cell_aside(const struct passage *passage, const struct reach *reach,
                            struct cell *cell) {
    struct cell_list stops = reach_stops(passage->memory->work, reach);
    int least = INT_MAX;
    for (int i = 0; i < stops.count; i++) {
        if (reach_cost(reach, stops.cells[i]) < least && !is_in_the_way(passage, stops.cells[i])) {
            least = reach_cost(reach, stops.cells[i]);
            *cell = stops.cells[i];
        }
    }
    return least < INT_MAX;
}

static struct cell furthest_back(struct work *work, struct approach approach,
                                 const struct reach *reach) {
    struct cell_list stops = reach_stops(work, reach);
    struct cell furthest = reach->start;
    int most = route_cost(approach.map, furthest, INT_MAX);
    for (int i = 0; i < stops.count; i++) {
        int cost = route_cost(approach.map, stops.cells[i], INT_MAX);
        if (cost > most) {
            most = cost;
            furthest = stops.cells[i];
        }
    }
    return furthest;
}

static bool is_roaming_friend(const struct unit *unit, const struct unit *other) {
    return other != unit && other->side == unit->side && unit_is_on_board(other) &&
           unit_roams(other);
}

enum plug { UNPLUGGED, LEAVING, STUCK };

// A friend with no task that is near on the path is stuck if it has no room to step aside, and
// leaving if it has room but must wait for its next move. Friends that queue for the same passage
// must back out too, so they make it count as nearer.
static enum plug find_plug(struct passage *passage, const struct unit *unit) {
    const struct battle *battle = passage->battle;
    int near = pace(unit);
    for (int i = first_hindered(passage); i < passage->length; i++) {
        int index = battle_occupant(battle, passage->path[i]);
        if (index == NOBODY || !is_roaming_friend(unit, &battle->units[index]))
            continue;
        const struct unit *other = &battle->units[index];
        struct approach approach;
        if (i > near + pace(other))
            return UNPLUGGED;
        near += pace(other) + 1;
        if (has_task(passage, index, &approach))
            continue;
        struct reach reach = reach_find(passage->memory->work, battle, other, AMONG_ALL);
        if (!find_cell_aside(passage, &reach, &(struct cell){0}))
            return STUCK;
        return other->acted && battle->rules->pass_through == PASS_NONE ? LEAVING : UNPLUGGED;
    }
    return UNPLUGGED;
}

static bool can_gain_ground(struct work *work, struct approach approach,
                            const struct reach *reach) {
    struct cell_list stops = reach_stops(work, reach);
    bool can = false;
    for (int i = 0; i < stops.count && !can; i++)
        can = route_cost(approach.map, stops.cells[i], approach.cost - 1) != NO_ROUTE;
    return can;
}

// Of two friends that stand in each other's way, the earlier in reading order yields. If that is
// this unit, the passage becomes the other's.
static bool must_yield(struct passage *passage, int unit, struct approach approach,
                       const struct reach *reach) {
    const struct battle *battle = passage->battle;
    const struct unit *own = &battle->units[unit];
    int other = NOBODY;
    for (int i = first_hindered(passage);
         i < min_int(passage->length, pace(own)) && other == NOBODY; i++)
        other = battle_occupant(battle, passage->path[i]);
    if (other == NOBODY || cell_compare(battle->units[other].cell, own->cell) < 0 ||
        !is_roaming_friend(own, &battle->units[other]) ||
        can_gain_ground(passage->memory->work, approach, reach) ||
        !has_task(passage, other, &approach))
        return false;
    struct passage theirs = *passage;
    trace(&theirs, approach, battle->units[other].cell);
    if (!is_in_the_way(&theirs, own->cell))
        return false;
    *passage = theirs;
    return true;
}

// Whether a unit is due on this cell, and is wanted: a foe that is kept off the board cannot be
// beaten.
static bool bars_arrival(const struct battle *battle, int side, struct cell cell) {
    for (const struct unit *due = battle->units; due < battle->units + battle->unit_count; due++)
        if (due->arrives && unit_is_in_play(due) && due->arrives <= battle->round + 1 &&
            cell_equal(due->cell, cell) &&
            (due->side == side || !wins_by_lasting(battle->level, side)))
            return true;
    return false;
}

static bool must_let_in(const struct passage *passage, const struct unit *unit,
                        const struct reach *reach, struct cell *cell) {
    if (!bars_arrival(passage->battle, unit->side, unit->cell))
        return false;
    struct cell_list stops = reach_stops(passage->memory->work, reach);
    for (int i = 0; i < stops.count; i++) {
        work_spend(passage->memory->work, passage->battle->unit_count);
        *cell = stops.cells[i];
        if (!bars_arrival(passage->battle, unit->side, *cell))
            return true;
    }
    return false;
}

bool must_make_way(struct ai_memory *memory, const struct battle *battle, int unit,
                   struct approach *approach, const int *handicaps, const struct reach *reach,
                   struct cell *cell) {
    const struct unit *own = &battle->units[unit];
    struct passage passage;
    passage.memory = memory;
    passage.battle = battle;
    passage.handicaps = handicaps;
    int64_t uses = memory->uses;
    bool must = false;
    if (approach->task >= TASK_FIGHT) {
        trace(&passage, *approach, own->cell);
        bool yields = must_yield(&passage, unit, *approach, reach);
        must = yields && find_cell_aside(&passage, reach, cell);
        enum plug plug = must ? UNPLUGGED : yields ? STUCK : find_plug(&passage, own);
        if (plug != UNPLUGGED && has_task(&passage, unit, approach)) {
            must = true;
            *cell = plug == STUCK ? furthest_back(memory->work, *approach, reach) : own->cell;
        }
    } else if (unit_roams(own)) {
        must = must_let_in(&passage, own, reach, cell);
    }
    for (int i = 0;
         approach->task < TASK_FIGHT && unit_roams(own) && i < battle->unit_count && !must; i++) {
        const struct unit *other = &battle->units[i];
        struct approach theirs;
        if (!is_roaming_friend(own, other) ||
            battle_distance(battle, own->cell, other->cell) > 2 * pace(other) + pace(own) + 1 ||
            !has_task(&passage, i, &theirs))
            continue;
        trace(&passage, theirs, other->cell);
        must = is_in_the_way(&passage, own->cell);
        if (must && !find_cell_aside(&passage, reach, cell))
            *cell = furthest_back(memory->work, theirs, reach);
    }
    if (memory->uses != uses && approach->task != TASK_NONE) // its map may have been pushed out
        has_task(&passage, unit, approach);
    return must;
}
