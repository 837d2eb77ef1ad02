// Cells, rectangles of them, and grids.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "core/base/numbers.h"

enum { DIRECTIONS = 4 };

struct cell {
    int x, y;
};

struct cell_list {
    struct cell *cells;
    int count;
};

// A rectangle of cells, numbered in reading order.
struct box {
    int left, top, width, height;
};

// Each game gives its own meaning to the values.
struct grid {
    int width, height;
    uint16_t *values;
};

// Directions go up, left, right, down: the neighbours' reading order.
static inline struct cell cell_step(struct cell cell, int direction) {
    static const int dx[DIRECTIONS] = {0, -1, 1, 0};
    static const int dy[DIRECTIONS] = {-1, 0, 0, 1};
    return (struct cell){cell.x + dx[direction], cell.y + dy[direction]};
}

static inline int opposite_direction(int direction) {
    return DIRECTIONS - 1 - direction;
}

static inline bool cell_equal(struct cell a, struct cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline int cell_distance(struct cell a, struct cell b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

// Reading order.
static inline int cell_compare(struct cell a, struct cell b) {
    return a.y != b.y ? compare_numbers(a.y, b.y) : compare_numbers(a.x, b.x);
}

static inline int box_area(struct box box) {
    return box.width * box.height;
}

static inline bool box_contains(struct box box, struct cell cell) {
    return (unsigned)(cell.x - box.left) < (unsigned)box.width &&
           (unsigned)(cell.y - box.top) < (unsigned)box.height;
}

static inline int box_index(struct box box, struct cell cell) {
    return (cell.y - box.top) * box.width + (cell.x - box.left);
}

static inline struct cell box_cell(struct box box, int index) {
    return (struct cell){box.left + index % box.width, box.top + index / box.width};
}

static inline int grid_area(const struct grid *grid) {
    return grid->width * grid->height;
}

static inline bool grid_contains(const struct grid *grid, struct cell cell) {
    return (unsigned)cell.x < (unsigned)grid->width && (unsigned)cell.y < (unsigned)grid->height;
}

static inline int grid_index(const struct grid *grid, struct cell cell) {
    return cell.y * grid->width + cell.x;
}

static inline struct cell grid_cell(const struct grid *grid, int index) {
    return (struct cell){index % grid->width, index / grid->width};
}

static inline int grid_at(const struct grid *grid, struct cell cell) {
    return grid->values[grid_index(grid, cell)];
}

// The box grown by a margin on each side, as far as the grid allows.
static inline struct box grid_widen(const struct grid *grid, struct box box, int margin) {
    int left = max_int(0, box.left - margin);
    int top = max_int(0, box.top - margin);
    int right = min_int(grid->width, box.left + box.width + margin);
    int bottom = min_int(grid->height, box.top + box.height + margin);
    return (struct box){left, top, right - left, bottom - top};
}
