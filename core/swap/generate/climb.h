// Hill-climbing toward a board that takes the swaps ordered.
//
// A step exchanges any two tokens, so only their two letters are rated again. Few tokens matter on
// a large board, so the first is usually one that an offending letter uses for its best goal.
#pragma once

#include "core/base/random.h"
#include "core/swap/generate/order.h"
#include "core/swap/matching.h"

struct letter_rating {
    int swaps;        // its minimum, or OUT_OF_REACH
    int goals;        // how many goals take that minimum
    struct goal goal; // one of those
};

struct climber {
    const struct puzzle_order *order;
    struct swap_question question; // with the tokens as they now lie
    struct swap_board board;
    struct goals goals;
    struct random random;
    int *movable; // the cells that are not walls
    int movable_count;
    const struct tokens *supply;   // each letter's tokens on the board as given
    struct letter_rating *ratings; // for each letter
};

// Prepares a climber in place.
void climber_begin(struct climber *climber, struct work *work, const struct puzzle_order *order);

// Brings the ratings up to date with the tokens.
void climber_rate(struct climber *climber);

// True if the climb ends on a board that meets the order; false if it stalls.
bool climb_from_shuffle(struct climber *climber);

// For a letter's tokens as they now lie. There must be enough to fill the shape.
struct matcher climber_matcher(struct climber *climber, int letter);
