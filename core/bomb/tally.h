// What a bomb would hit from every cell at once, in time linear in the cells.
#pragma once

#include "core/bomb/board.h"

// A tally is kills * TALLY_KILL + blocks, so that a larger one is a better bomb.
enum { TALLY_KILL = 8 };

static inline int tally_kills(int tally) {
    return tally / TALLY_KILL;
}

static inline int tally_blocks(int tally) {
    return tally % TALLY_KILL;
}

// One tally a cell; only those of floor cells mean anything.
uint16_t *bomb_tallies(struct work *work, const struct bomb_board *board);
