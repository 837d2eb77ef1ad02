// The geometry of a swap board: who neighbours whom, and how far apart cells are round the walls.
// Cells are indices in reading order.
#pragma once

#include "core/swap/question.h"

// Further than any number of swaps, yet small enough that a matching's sums fit an int.
enum { OUT_OF_REACH = MOST_SHAPE_CELLS * MOST_SWAP_CELLS };

struct swap_site {
    struct cell cell;
    int16_t neighbours[DIRECTIONS]; // those that are not walls
    int neighbour_count;
};

struct swap_board {
    struct work *work;
    const struct grid *grid;
    int area;
    struct swap_site *sites;
    int16_t *distances; // with walls only: a row for each cell, filled when first needed
    bool *row_known;
    int *levels; // of the last wave; OUT_OF_REACH where it did not come
    int *wave;   // the cells that it reached, by rising level
    int wave_size;
};

struct wave_source {
    int cell, level;
};

struct swap_board swap_board_create(struct work *work, const struct grid *grid);

// From one cell to each of several. May spread a wave, and so overwrite the last one.
void swap_distances(struct swap_board *board, int from, const int *to, int count, int *distances);

static inline int swap_distance(struct swap_board *board, int from, int to) {
    int distance;
    swap_distances(board, from, &to, 1, &distance);
    return distance;
}

// Gives each cell the least of (a source's level + its distance), where that is at most
// `last_level`. Sorts the sources.
void spread_wave(struct swap_board *board, struct wave_source *sources, int count, int last_level);
