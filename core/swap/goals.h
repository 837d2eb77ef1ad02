// The goals of a puzzle: every placement of its shape that lies on the board and off the walls.
// No two have the same cells.
#pragma once

#include "core/swap/question.h"

struct goal {
    const int *offsets; // of the cells to fill, in reading order
    int origin;
    int hub; // the offset of the cell nearest to their middle
};

struct goals {
    struct goal *items;
    int count;
    int size; // cells in each
};

static inline int goal_cell(struct goal goal, int index) {
    return goal.origin + goal.offsets[index];
}

struct goals swap_goals(struct work *work, const struct swap_question *question);
