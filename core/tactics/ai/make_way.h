// Clears a passage. A unit with nothing to fight for may stand in the way of a friend that has
// something, or of a unit that is due to arrive. It steps off that one's path; and if it cannot,
// both back out until it can.
#pragma once

#include "core/tactics/ai/approach.h"
#include "core/tactics/reach.h"

// Whether the unit should go to a cell of its reach in order to make way, and which. `approach` is
// the unit's own, found with the same handicaps, and is kept good.
bool must_make_way(struct ai_memory *memory, const struct battle *battle, int unit,
                   struct approach *approach, const int *handicaps, const struct reach *reach,
                   struct cell *cell);
