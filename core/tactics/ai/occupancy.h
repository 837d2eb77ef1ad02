// The board as the search sees it: which side holds each cell, and who can get where.
#pragma once

#include "core/tactics/reach.h"

enum camp { OURS, THEIRS, CAMPS };

struct occupancy {
    struct work *work;
    struct battle bare; // the map with nobody on it
    uint8_t *holders;   // for each cell, a bit for the camp on it
    int64_t *visits;    // scratch for occupancy_can_arrive: a stamp, plus the move that was left
    int64_t stamp;
};

struct occupancy occupancy_create(struct work *work, const struct battle *battle, enum team team);

// Where a unit could go from a cell if it were alone. Its move must be one that the battle has, or
// less.
struct reach occupancy_reach(struct occupancy *occupancy, enum unit_type type, int move,
                             struct cell from);

struct journey {
    const struct reach *reach; // from occupancy_reach
    enum camp camp;
    enum unit_type type;
    int move;
};

// Whether the units now on the occupancy leave a way to a cell of the reach. The traveller itself
// must have been lifted.
bool occupancy_can_arrive(struct occupancy *occupancy, const struct journey *journey,
                          struct cell end);

static inline bool occupancy_is_free(const struct occupancy *occupancy, struct cell cell) {
    return !occupancy->holders[grid_index(&occupancy->bare.map, cell)];
}

static inline void occupancy_place(struct occupancy *occupancy, struct cell cell, enum camp camp) {
    occupancy->holders[grid_index(&occupancy->bare.map, cell)] = (uint8_t)(1 << camp);
}

static inline void occupancy_lift(struct occupancy *occupancy, struct cell cell) {
    occupancy->holders[grid_index(&occupancy->bare.map, cell)] = 0;
}

static inline enum camp other_camp(enum camp camp) {
    return camp == OURS ? THEIRS : OURS;
}
