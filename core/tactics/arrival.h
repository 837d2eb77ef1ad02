// Whether a unit can still get to one cell, for searches that move the other units about. It is
// much quicker than finding the whole reach again.
#pragma once

#include "core/tactics/reach.h"

struct arrival_scratch {
    struct work *work;
    int64_t *visits; // a stamp, plus the move that was left
    int64_t stamp;
};

// Serves any unit of the battle.
struct arrival_scratch arrival_scratch_create(struct work *work, const struct battle *battle);

// Whether the units now on the board leave a way to a cell of `open`, which is the mover's reach
// with fewer units in the way. The cell must not be blocked. The open paths to cells that cost less
// than `clear_below` are known to be clear; pass 1 if nothing is known.
bool can_arrive(struct arrival_scratch *scratch, const struct mover *mover,
                const struct reach *open, struct cell end, int clear_below);
