// Goes through every arrangement of a small board, to find the puzzles that climbing misses, or to
// prove that there are no more.
//
// Tokens are laid one letter after another. One more token never takes a letter further from a
// goal, so an arrangement is given up as soon as a letter wins too soon or in too many places.
#pragma once

#include "core/base/table.h"
#include "core/swap/generate/climb.h"

enum { MOST_SWEPT_CELLS = 25 };

// A place is an index of the climber's `movable`, and a set of places is a word of bits.
struct laid_token {
    int value;
    bool can_win, begins_letter;
    int follows;      // the token whose place comes before this one's
    uint64_t untried; // places
    int place;

    // With this token laid:
    uint64_t taken, held;   // by all, and by its letter
    int earlier_ends, ends; // goals at the swaps ordered: of earlier letters, and with its own
};

struct sweep {
    struct climber *climber;
    struct laid_token tokens[1 + MOST_SWEPT_CELLS]; // the first stands for an empty board
    int count, last_to_win;
    int depth;         // the token that moves next; 0 once the sweep is over
    struct table ends; // by the places that a letter holds
};

// The climber's board must have at most MOST_SWEPT_CELLS tokens.
void sweep_begin(struct sweep *sweep, struct climber *climber);

// Runs until `steps` are used up. True if it stops early at a board that meets the order, which it
// leaves in the climber.
bool sweep_on(struct sweep *sweep, int *steps);

static inline bool sweep_is_over(const struct sweep *sweep) {
    return sweep->depth == 0;
}
