// The fewest swaps after which some letter fills a shape, and the number of ways.
//
// For one letter only the set of cells that it holds matters: its position. A goal is one
// placement of the shape on the board.
//
// 1. goals, board: list the goals, and the walking distances round walls.
// 2. matching, minimum: the swaps for a goal are a least-cost matching of tokens to its cells.
// 3. admissible: the matching's duals say which swaps lie on some shortest strategy.
// 4. paths, count: count the sequences of those swaps, in big integers.
#pragma once

#include "core/base/grid.h"
#include "core/base/work.h"

enum {
    SWAP_WALL = UINT16_MAX,
    MOST_SHAPE_CELLS = 64, // a set of them is one machine word
    MOST_SWAP_CELLS = 4096,
    CANNOT_WIN = -1,
};

struct swap_question {
    struct grid board; // values below letter_count compete; others but SWAP_WALL are mere tokens
    struct grid shape; // 1 for a cell to fill, of which there is at least one; 0 for a hole
    int letter_count;
    bool rotations, count_all;
};

struct letter_result {
    int swaps;         // or CANNOT_WIN
    const char *count; // in decimal; NULL if not counted
};

struct swap_answer {
    struct letter_result overall;
    const struct letter_result *letters;
    int solution_letter;
    const struct cell *solution; // two cells for each swap
    bool complete;
};

struct swap_answer swap_solve(struct work *work, const struct swap_question *question);
