// Where a unit can go. The cost in time and memory follows its move, not the size of the map.
#pragma once

#include "core/tactics/fight/upkeep.h"
#include "core/tactics/movement.h"

struct reach_cell {
    uint16_t cost;
    uint8_t came_by; // the direction of the last step
    bool reached : 1, can_stop : 1;
};

struct reach {
    struct box box;           // holds every cell reached
    struct reach_cell *cells; // for each cell of the box
    struct cell start;
    enum grid_kind grid;
    int move;
};

struct reach reach_from(struct work *work, struct mover mover, struct cell start, int move,
                        enum company company);

// A unit's reach with its whole move, whatever its behaviour.
static inline struct reach reach_find(struct work *work, const struct battle *battle,
                                      const struct unit *unit, enum company company) {
    return reach_from(work, mover_of(battle, unit, company), unit->cell,
                      unit_move(work, battle, unit), company);
}

// A unit's reach, as far as its behaviour lets it go in order to act.
static inline struct reach reach_to_act(struct work *work, const struct battle *battle,
                                        const struct unit *unit, enum company company) {
    return reach_from(work, mover_of(battle, unit, company), unit->cell,
                      unit_allowed_move(work, battle, unit), company);
}

static inline bool reach_can_stop(const struct reach *reach, struct cell cell) {
    return box_contains(reach->box, cell) && reach->cells[box_index(reach->box, cell)].can_stop;
}

// The cell must have been reached.
static inline int reach_cost(const struct reach *reach, struct cell cell) {
    return reach->cells[box_index(reach->box, cell)].cost;
}

// The cell before this one on its cheapest path.
static inline struct cell reach_step_back(const struct reach *reach, struct cell cell) {
    int came_by = reach->cells[box_index(reach->box, cell)].came_by;
    return neighbour(reach->grid, cell, direction_back(reach->grid, came_by));
}

// The cells where the unit may stop, in reading order.
struct cell_list reach_stops(struct work *work, const struct reach *reach);

// A cheapest path to a cell that was reached.
struct cell_list reach_path(struct work *work, const struct reach *reach, struct cell end);

// A cheapest path on the board as it stands, to a cell where the unit may stop. Only the path stays
// allocated.
struct cell_list path_to(struct work *work, const struct battle *battle, const struct unit *unit,
                         struct cell end);
