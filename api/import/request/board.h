// The cells of `request.map`. They are the level's own, but a staggered map is turned by 45
// degrees, so that diamonds that share a side become neighbours on a square grid.
#pragma once

#include "api/import/level/level.h"

struct board {
    const struct imported_level *level;
    struct box box;
    struct cell corner;         // of the turned level, which becomes x 0, y 0
    struct level_tile *outside; // fills the corners that turning leaves
};

struct board make_board(struct imported_level *level);

// From a cell of the reply's `map`.
struct cell board_cell(const struct board *board, struct cell cell);

// The tile that decides its terrain.
const struct level_tile *board_tile(const struct board *board, struct cell cell);
