// A bomb board, and what every question about one shares.
#pragma once

#include "core/base/grid.h"
#include "core/base/work.h"

enum bomb_cell { BOMB_FLOOR, BOMB_ENEMY, BOMB_BLOCK, BOMB_WALL, BOMB_CELL_KINDS };

struct bomb_board {
    struct grid grid; // of enum bomb_cell
    int radius;       // no more than the grid's longer side, which stands for unlimited
    bool has_start;
    struct cell start; // floor
};

static inline bool bomb_stops_blast(int kind) {
    return kind >= BOMB_BLOCK;
}

// The steps from the start to each cell (see walk.h), or NULL if there is no start.
const int *bomb_steps(struct work *work, const struct bomb_board *board);

static inline bool bomb_is_candidate(const struct bomb_board *board, const int *steps, int index) {
    return steps ? steps[index] >= 0 : board->grid.values[index] == BOMB_FLOOR;
}

// The cells of one kind that a bomb hits, in reading order.
struct cell_list bomb_hits(struct work *work, const struct bomb_board *board, struct cell bomb,
                           enum bomb_cell kind);
