// The fewest swaps for one letter to fill one goal: a least-cost matching of tokens to its cells.
//
// The matching comes with its proof. Each goal cell has a value and each token a price, with
// value <= distance + price for every pair, equality for matched pairs, and spare tokens free.
#pragma once

#include "core/swap/board.h"
#include "core/swap/goals.h"
#include "core/swap/tokens.h"

struct matching {
    int swaps;                   // OUT_OF_REACH or more if walls forbid it
    int token[MOST_SHAPE_CELLS]; // for each goal cell, the cell of its token
    int value[MOST_SHAPE_CELLS]; // of the goal cell
    int price[MOST_SHAPE_CELLS]; // of that token
};

struct matcher {
    struct swap_board *board;
    struct tokens tokens; // at least `size` of them
    int size;
    int *nearest; // with spare tokens: for each cell, the `size` tokens nearest to it
    bool *nearest_known, *shortlisted;
};

struct matcher matcher_create(struct swap_board *board, struct tokens tokens, int size);

// The cells of the `size` tokens nearest to a cell.
const int *nearest_tokens(struct matcher *matcher, int cell);

void match_goal(struct matcher *matcher, struct goal goal, struct matching *matching);
