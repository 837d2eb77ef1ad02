// What formulas read of the board: friends, foes, auras, flanks and the distance moved.
#pragma once

#include "core/tactics/battle.h"

// A unit of the battle, and the cell where it is taken to stand.
struct placing {
    int unit;
    struct cell cell;
};

// Works out a set of readings for `self`. Outside a fight, `other.unit` is NOBODY.
void take_readings(const struct battle *battle, uint32_t readings, struct placing self,
                   struct placing other, int values[MOST_READINGS]);

// Whether a reading of friends, foes or an aura counts a unit, if it is near enough.
static inline bool reading_counts(const struct reading *reading, const struct unit *self,
                                  const struct unit *unit) {
    return (unit->side == self->side) == (reading->kind != COUNT_FOES) &&
           (unit->def->tags & reading->tags) == reading->tags &&
           (unit->statuses & reading->statuses) == reading->statuses;
}

// The cell directly behind `middle`, as seen from `from`. False if the two are not neighbours, or
// the cell is off the map.
bool find_cell_beyond(const struct battle *battle, struct cell from, struct cell middle,
                      struct cell *beyond);

// The furthest that a unit can be from a fighter and still be read.
int reading_radius(const struct rules *rules);
