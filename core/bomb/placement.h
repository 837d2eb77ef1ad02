// Where one bomb kills most.
//
// A candidate is a cell that can take the bomb. tally sweeps each row and column to count what a
// blast from every cell hits, in linear time; escape finds the way to shelter before the fuse ends.
#pragma once

#include "core/bomb/board.h"

enum { NO_FUSE = -1, NOT_A_CANDIDATE = -1 };

struct placement_question {
    struct bomb_board board;
    int top;
    int fuse; // or NO_FUSE; a fuse needs a start
    bool heatmap;
};

struct placement {
    struct cell cell;
    int kills, blocks;
    int steps; // 0 without a start
};

struct placement_answer {
    int candidates;
    const struct placement *placements; // best first
    int placement_count;
    struct cell_list enemies, path, escape; // of the best; the last two are empty if not asked for
    const int16_t *heatmap;                 // kills or NOT_A_CANDIDATE; NULL if not asked for
};

struct placement_answer bomb_place(struct work *work, const struct placement_question *question);
