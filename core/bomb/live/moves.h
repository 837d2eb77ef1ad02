// Which first moves a player survives.
#pragma once

#include "core/bomb/live/drop.h"
#include "core/bomb/live/survival.h"

struct live_move {
    enum move_kind kind;
    int dies_at;  // the latest tick that death can be put off to, or NEVER
    int shelters; // the cells where the player can be on the last tick with fire; 0 if it dies
};

// Lists the legal moves, and says how many there are.
int rate_moves(struct walker *walker, struct drop_trial *trial, struct live_move moves[MOVE_KINDS]);
