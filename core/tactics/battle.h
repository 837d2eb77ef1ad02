// A map with units on it.
#pragma once

#include "core/base/work.h"
#include "core/tactics/rules.h"

enum { NOBODY = -1 };

struct battle {
    const struct rules *rules;
    struct grid map;    // of indices into the rules' terrain
    struct unit *units; // the dead too, so that indices match the question's
    int unit_count;
    int16_t *occupants; // for each cell, the living unit on it or NOBODY
};

// Fills in `occupants`. Living units must be on the map and on different cells.
void battle_seat_units(struct work *work, struct battle *battle);

// A copy whose units can move and be hurt without changing the original.
struct battle battle_copy(struct work *work, const struct battle *battle);

// Moves a living unit to a free cell, or leaves it on its own.
void battle_move(struct battle *battle, int unit, struct cell to);

// Sets a flag for each unit: whether it is a living member of that very team.
void battle_mark_team(const struct battle *battle, enum team team, bool *marks);

static inline int battle_occupant(const struct battle *battle, struct cell cell) {
    return battle->occupants[grid_index(&battle->map, cell)];
}

static inline struct cover battle_cover(const struct battle *battle, const struct unit *unit,
                                        struct cell cell) {
    return rules_cover(battle->rules, grid_at(&battle->map, cell), unit->type);
}
