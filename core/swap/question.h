// A swap puzzle.
#pragma once

#include "core/base/grid.h"
#include "core/base/work.h"

enum {
    SWAP_WALL = UINT16_MAX,
    MOST_SHAPE_CELLS = 64, // a set of them is one machine word
    MOST_SWAP_CELLS = 4096,
    CANNOT_WIN = -1,
    NO_BLANK = -1,
};

struct swap_question {
    struct grid board; // values below letter_count compete; others but SWAP_WALL are mere tokens
    struct grid shape; // 1 for a cell to fill, of which there is at least one; 0 for a hole
    int letter_count;
    bool rotations, count_all;
};
