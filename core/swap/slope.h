// The part of the board that shortest strategies for one goal can use.
//
// Give each cell a height: the most, over goal cells, of their value in the matching less their
// distance. By duality, a strategy is shortest exactly when every swap lifts a token by one, no
// token starts below height 0, and every token above 0 ends on the goal.
#pragma once

#include "core/swap/matching.h"

struct slope_cell {
    int cell;       // on the board
    uint64_t leads; // the goal cells that can be reached by climbing
    int16_t ups[DIRECTIONS];
    int up_count;
};

// A position is a bit for each cell of the slope, set where the letter has a token.
struct slope {
    struct slope_cell *cells; // by rising height
    int count;
    int ground;       // so many of the first cells have height 0; their tokens may stay
    int words;        // in a position
    uint64_t *spares; // a position: the tokens that the matching leaves over

    int goal_size;
    int token[MOST_SHAPE_CELLS]; // for each goal cell, where its token starts
    int climb[MOST_SHAPE_CELLS]; // and how far it has to go
};

// Some of the goal's cells, with the tokens that may fill them.
struct slope_part {
    uint64_t targets;
    uint64_t *start;
    int swaps;
};

// `held` says which board cells hold the letter. `places` is scratch, an int for each board cell.
struct slope slope_create(struct matcher *matcher, struct goal goal, const bool *held, int *places);

// Splits the goal's cells into sets whose tokens never meet or change places, and says how many.
int slope_split(const struct slope *slope, uint64_t targets[MOST_SHAPE_CELLS]);

struct slope_part slope_part(struct work *work, const struct slope *slope, uint64_t targets);

// Whether the tokens of a position can still fill these goal cells with no swap wasted.
bool slope_can_finish(const struct slope *slope, uint64_t targets, const uint64_t *position);

static inline bool position_has(const uint64_t *position, int cell) {
    return position[cell / 64] >> (cell % 64) & 1;
}

static inline void position_flip(uint64_t *position, int cell) {
    position[cell / 64] ^= UINT64_C(1) << (cell % 64);
}
