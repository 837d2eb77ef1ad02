// Where a unit can go. The cost in time and memory follows its move, not the size of the map.
#pragma once

#include "core/tactics/battle.h"

enum reach_company {
    AMONG_FRIENDS,   // the board as it stands
    WITHOUT_FRIENDS, // the rest of the unit's side has stepped aside
};

struct reach_cell {
    uint16_t cost;
    uint8_t came_by; // the direction of the last step
    bool reached : 1, can_stop : 1;
};

struct reach {
    struct box box;           // holds every cell reached
    struct reach_cell *cells; // for each cell of the box
};

struct reach reach_find(struct work *work, const struct battle *battle, int unit,
                        enum reach_company company);

static inline bool reach_can_stop(const struct reach *reach, struct cell cell) {
    return box_contains(reach->box, cell) && reach->cells[box_index(reach->box, cell)].can_stop;
}

// Of a cell that was reached.
static inline int reach_cost(const struct reach *reach, struct cell cell) {
    return reach->cells[box_index(reach->box, cell)].cost;
}

// The cells where the unit may stop, in reading order.
struct cell_list reach_stops(struct work *work, const struct reach *reach);

// A cheapest path to a cell that was reached.
struct cell_list reach_path(struct work *work, const struct reach *reach, struct cell end);
