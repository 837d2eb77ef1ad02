// Getting clear of one's own bomb.
#pragma once

#include "core/bomb/board.h"

// For each floor cell, whether shelter from a bomb there is at most `fuse` steps away.
const bool *bomb_escapable(struct work *work, const struct bomb_board *board, int fuse);

// A shortest walk from a bomb to shelter; empty if there is none.
struct cell_list bomb_escape(struct work *work, const struct bomb_board *board, struct cell bomb);
