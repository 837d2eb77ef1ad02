// What is asked of the generator.
#pragma once

#include "core/swap/question.h"

enum { MOST_PUZZLES = 1000, MOST_ORDERED_SWAPS = MOST_SWAP_CELLS - 1 };

struct puzzle_order {
    struct swap_question question; // its shape has a goal, and some letter has tokens to fill it
    int blank;                     // the token that is no letter, or NO_BLANK
    int swaps;
    bool unique;
    int puzzles;
    uint64_t seed;
};
