// Swap puzzles made to order, by rearranging the tokens of a board.
//
// 1. climb: from a shuffle, exchanges tokens until the board takes just the swaps ordered.
// 2. sweep: after each climb that gives nothing new, goes on through a small board's arrangements.
// 3. generate: drops a board that only relabels an earlier one, and solves the others.
//
// One stream of random numbers serves the puzzles in turn, so asking for more only adds to the
// list.
#pragma once

#include "core/swap/generate/order.h"

struct made_puzzle {
    struct grid board;
    const char *count; // of shortest strategies, in decimal
    int goals;
    int decoys; // pairs of a letter and a goal that take one swap more
    int solution_letter;
    const struct cell *solution; // two cells for each swap
};

// `puzzle` is valid only during the call. Running out of time or memory may cut the call short.
typedef void puzzle_taker(void *context, const struct made_puzzle *puzzle);

enum order_outcome {
    ORDER_MET,
    ORDER_EXHAUSTED, // there are no more such puzzles
    ORDER_CUT_SHORT, // time or memory ran out
};

// Hands over each puzzle as it is made.
enum order_outcome swap_generate(struct work *work, const struct puzzle_order *order,
                                 puzzle_taker *take, void *context);
