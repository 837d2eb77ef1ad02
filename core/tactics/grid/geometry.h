// Neighbours, distance and ranges on each kind of grid. With sight.h, this is all that tactics
// knows of a grid's shape.
#pragma once

#include "core/base/grid.h"

enum grid_kind {
    GRID_SQUARE,
    GRID_DIAGONAL,
    GRID_HEX_ODD_ROWS, // those rows lie half a cell to the right
    GRID_HEX_EVEN_ROWS,
    GRID_HEX_ODD_COLUMNS, // those columns lie half a cell lower
    GRID_HEX_EVEN_COLUMNS,
    GRID_KINDS,
};

static inline bool has_hex_columns(enum grid_kind kind) {
    return kind >= GRID_HEX_ODD_COLUMNS;
}

// 1 if the cell's row or column is one of those that are set off by half a cell, else 0.
static inline int half_shift(enum grid_kind kind, struct cell cell) {
    if (kind < GRID_HEX_ODD_ROWS)
        return 0;
    return ((has_hex_columns(kind) ? cell.x : cell.y) ^ (int)kind) & 1;
}

static inline int direction_count(enum grid_kind kind) {
    return kind == GRID_SQUARE ? 4 : kind == GRID_DIAGONAL ? 8 : 6;
}

static inline int direction_back(enum grid_kind kind, int direction) {
    return direction_count(kind) - 1 - direction;
}

static inline struct cell neighbour(enum grid_kind kind, struct cell cell, int direction) {
    static const struct cell steps[][8] = {
        {{0, -1}, {-1, 0}, {1, 0}, {0, 1}},
        {{0, -1}, {-1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {1, 0}, {0, 1}},
        {{-1, -1}, {0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}}, // a row of hexes
        {{0, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}},   // a shifted one
        {{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}}, // a column of hexes
        {{0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}, {0, 1}},   // a shifted one
    };
    int table = kind < GRID_HEX_ODD_ROWS ? (int)kind : ((int)kind & ~1) + half_shift(kind, cell);
    return (struct cell){cell.x + steps[table][direction].x, cell.y + steps[table][direction].y};
}

static inline int grid_distance(enum grid_kind kind, struct cell a, struct cell b) {
    int dx = b.x - a.x;
    int dy = b.y - a.y;
    if (kind == GRID_SQUARE)
        return abs(dx) + abs(dy);
    if (kind == GRID_DIAGONAL)
        return max_int(abs(dx), abs(dy));
    int lines = abs(has_hex_columns(kind) ? dx : dy);
    int halves =
        abs(2 * (has_hex_columns(kind) ? dy : dx) + half_shift(kind, b) - half_shift(kind, a));
    return max_int(lines, (lines + halves) / 2);
}

// The vector from one cell's centre to another's, in whole numbers. On hexes, x counts half cells
// along a line of hexes, and y counts lines, which lie sqrt(3) half cells apart.
static inline struct cell offset_between(enum grid_kind kind, struct cell from, struct cell to) {
    struct cell offset = {to.x - from.x, to.y - from.y};
    if (kind < GRID_HEX_ODD_ROWS)
        return offset;
    offset = has_hex_columns(kind) ? (struct cell){offset.y, offset.x} : offset;
    return (struct cell){2 * offset.x + half_shift(kind, to) - half_shift(kind, from), offset.y};
}

static inline int dot_product(enum grid_kind kind, struct cell a, struct cell b) {
    return a.x * b.x + (kind < GRID_HEX_ODD_ROWS ? 1 : 3) * a.y * b.y;
}

// Whether a cell's centre lies on the ray from one cell through a neighbour's, past its start.
static inline bool is_on_ray(enum grid_kind kind, struct cell from, struct cell through,
                             struct cell cell) {
    struct cell ray = offset_between(kind, from, through);
    struct cell way = offset_between(kind, from, cell);
    return ray.x * way.y == ray.y * way.x && dot_product(kind, ray, way) > 0;
}

// The same, or up to and including 45 degrees off that ray.
static inline bool is_in_cone(enum grid_kind kind, struct cell from, struct cell through,
                              struct cell cell) {
    struct cell ray = offset_between(kind, from, through);
    struct cell way = offset_between(kind, from, cell);
    int along = dot_product(kind, ray, way);
    return along > 0 &&
           2 * along * along >= dot_product(kind, ray, ray) * dot_product(kind, way, way);
}

// Cells of one row, both ends included. It is empty if `first` is past `last`.
struct span {
    int first, last;
};

// The cells of row y that are within a radius of the centre.
static inline struct span span_within(enum grid_kind kind, struct cell centre, int radius, int y) {
    int dy = y - centre.y;
    if (abs(dy) > radius)
        return (struct span){centre.x + 1, centre.x};
    int half = kind == GRID_DIAGONAL ? radius : radius - abs(dy);
    if (has_hex_columns(kind)) {
        int in_other_columns = 2 * radius - abs(2 * dy + 1 - 2 * half_shift(kind, centre));
        half = min_int(radius, max_int(2 * half, in_other_columns));
    } else if (kind >= GRID_HEX_ODD_ROWS) {
        int halves = 2 * radius - abs(dy);
        int shift = half_shift(kind, centre) - half_shift(kind, (struct cell){0, y});
        return (struct span){centre.x - (halves - shift) / 2, centre.x + (halves + shift) / 2};
    }
    return (struct span){centre.x - half, centre.x + half};
}

// Whether moving a centre one cell along its row moves its spans by one cell too.
static inline bool spans_slide(enum grid_kind kind) {
    return !has_hex_columns(kind);
}

// How many cells lie from 1 to so many steps away.
static inline int cells_within(enum grid_kind kind, int radius) {
    return direction_count(kind) * radius * (radius + 1) / 2;
}

// Visits, in reading order, the cells of a box whose distance from a centre is in a range:
//     for (struct ring ring = ring_around(...); ring_next(&ring);) use(ring.cell, ring.distance);
struct ring {
    struct cell cell;
    int distance;
    enum grid_kind kind;
    struct cell centre;
    int least, most;
    struct box box;
    int last_x, last_y;
};

static inline struct ring ring_around(enum grid_kind kind, struct cell centre, int least, int most,
                                      struct box box) {
    return (struct ring){.cell = {0, max_int(centre.y - most, box.top) - 1},
                         .kind = kind,
                         .centre = centre,
                         .least = least,
                         .most = most,
                         .box = box,
                         .last_y = min_int(centre.y + most, box.top + box.height - 1)};
}

static inline bool ring_next(struct ring *ring) {
    do {
        ring->cell.x++;
        while (ring->cell.x > ring->last_x) {
            if (++ring->cell.y > ring->last_y)
                return false;
            struct span span = span_within(ring->kind, ring->centre, ring->most, ring->cell.y);
            ring->cell.x = max_int(span.first, ring->box.left);
            ring->last_x = min_int(span.last, ring->box.left + ring->box.width - 1);
        }
        ring->distance = grid_distance(ring->kind, ring->centre, ring->cell);
    } while (ring->distance < ring->least);
    return true;
}
