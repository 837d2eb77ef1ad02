// The board as the search sees it: which side holds each cell, and who can get where.
#pragma once

#include "core/tactics/reach.h"

enum camp { OURS, THEIRS, CAMPS };

struct field {
    struct work *work;
    struct battle bare; // the map with nobody on it
    uint8_t *holders;   // for each cell, a bit for the camp on it
    int64_t *visits;    // scratch for field_can_arrive: a stamp, plus the move that was left
    int64_t stamp;
};

struct field field_create(struct work *work, const struct battle *battle, enum team team);

// Where a unit could go from a cell if it were alone. Its move must be one that the battle has, or
// less.
struct reach field_reach(struct field *field, enum unit_type type, int move, struct cell from);

struct journey {
    const struct reach *reach; // from field_reach
    enum camp camp;
    enum unit_type type;
    int move;
};

// Whether the units now on the field leave a way to a cell of the reach. The traveller itself must
// have been lifted.
bool field_can_arrive(struct field *field, const struct journey *journey, struct cell end);

static inline bool field_is_free(const struct field *field, struct cell cell) {
    return !field->holders[grid_index(&field->bare.map, cell)];
}

static inline void field_place(struct field *field, struct cell cell, enum camp camp) {
    field->holders[grid_index(&field->bare.map, cell)] = (uint8_t)(1 << camp);
}

static inline void field_lift(struct field *field, struct cell cell) {
    field->holders[grid_index(&field->bare.map, cell)] = 0;
}

static inline enum camp other_camp(enum camp camp) {
    return camp == OURS ? THEIRS : OURS;
}
