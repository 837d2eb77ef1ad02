// Where a unit is heading: its objective, else the cells from which it could hurt a foe, else a
// friend that it could heal.
#pragma once
#include "core/tactics/ai/mission.h"
#include "core/tactics/reach.h"

enum task_kind { TASK_NONE, TASK_RETREAT, TASK_HEAL, TASK_FIGHT, TASK_OBJECTIVE };

struct approach {
    enum task_kind task;   // with TASK_NONE there is no way to any, and the rest is not set
    struct route_map *map; // good until the next approach is found
    int cost;              // from the unit's own cell
};

// `handicaps` may be NULL. It has, for each foe, the points of movement by which the unit should
// rather go for another.
struct approach find_approach(struct ai_memory *memory, const struct battle *battle, int unit,
                              const int *handicaps);

// Toward the cells from which the unit could hurt one foe.
struct approach approach_foe(struct ai_memory *memory, const struct battle *battle, int unit,
                             int foe);

// Toward any of these cells, as if all units that roam were gone.
struct approach approach_cells(struct ai_memory *memory, const struct battle *battle, int unit,
                               enum task_kind task, struct cell_list cells);

// As find_approach with the mission's handicaps, and its side goals before fights.
struct approach approach_for(const struct mission *mission, int unit);

// Whether a unit's `goal` is to be stopped on before all else.
static inline bool must_take_goal(const struct unit *unit, const struct reach *reach) {
    return unit->has_goal && unit->behavior == BEHAVIOR_FREE &&
           !cell_equal(unit->cell, unit->goal) && reach_can_stop(reach, unit->goal);
}

// Where a unit with a `goal` goes if it does nothing else.
struct cell step_to_goal(struct ai_memory *memory, const struct battle *battle, int unit,
                         const struct reach *reach);

// How many moves it takes from the unit's own cell. There must be a way.
static inline int approach_turns(struct approach approach) {
    return (approach.cost + approach.map->move) / route_turn(approach.map);
}

// The ground gained by going to a cell, in whole moves from -1 to 1.
float approach_progress(struct approach approach, struct cell cell);
