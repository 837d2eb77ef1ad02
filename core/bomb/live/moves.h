// Which first moves a player survives.
#pragma once

#include "core/bomb/live/drop.h"
#include "core/bomb/live/survival.h"

// The four steps are in the order of cell_step.
enum move_kind { MOVE_STAY, MOVE_UP, MOVE_LEFT, MOVE_RIGHT, MOVE_DOWN, MOVE_BOMB, MOVE_KINDS };

struct live_move {
    enum move_kind kind;
    int dies_at;  // the latest tick that death can be put off to, or NEVER
    int shelters; // the cells where the player can be on the last tick with fire
};

// Lists the legal moves, and says how many there are.
int rate_moves(struct walker *walker, struct drop_trial *trial, struct live_move moves[MOVE_KINDS]);
