// A set of cells on a board of up to 15 x 15, as bits.
//
// A spot is a cell's number, with 16 to a row. The last row and column are never open, so a step
// off any side lands on one of them.
#pragma once

#include "core/base/grid.h"

enum { AREA_SIDE = 15, ROW_BITS = 16, SPOTS = ROW_BITS * ROW_BITS, AREA_WORDS = SPOTS / 64 };

struct area {
    uint64_t words[AREA_WORDS];
};

static inline int spot_of(struct cell cell) {
    return cell.y * ROW_BITS + cell.x;
}

static inline struct cell spot_cell(int spot) {
    return (struct cell){spot % ROW_BITS, spot / ROW_BITS};
}

static inline int spot_step(int spot, int direction) {
    static const int steps[DIRECTIONS] = {-ROW_BITS, -1, 1, ROW_BITS};
    return (spot + steps[direction]) & (SPOTS - 1);
}

static inline int spot_distance(int a, int b) {
    return cell_distance(spot_cell(a), spot_cell(b));
}

static inline bool area_has(const struct area *area, int spot) {
    return area->words[spot >> 6] >> (spot & 63) & 1;
}

static inline void area_add(struct area *area, int spot) {
    area->words[spot >> 6] |= UINT64_C(1) << (spot & 63);
}

static inline void area_remove(struct area *area, int spot) {
    area->words[spot >> 6] &= ~(UINT64_C(1) << (spot & 63));
}

static inline struct area area_at(int spot) {
    struct area area = {{0}};
    area_add(&area, spot);
    return area;
}

static inline struct area area_or(struct area a, struct area b) {
    for (int i = 0; i < AREA_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline struct area area_and(struct area a, struct area b) {
    for (int i = 0; i < AREA_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline struct area area_less(struct area a, struct area b) {
    for (int i = 0; i < AREA_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline bool area_is_empty(struct area area) {
    return !(area.words[0] | area.words[1] | area.words[2] | area.words[3]);
}

static inline int area_size(struct area area) {
    int size = 0;
    for (int i = 0; i < AREA_WORDS; i++)
        size += count_bits(area.words[i]);
    return size;
}

// Every cell moved by one step. A word holds whole rows, so only rows pass between words.
static inline struct area area_shift(struct area area, int direction) {
    const uint64_t *w = area.words;
    switch (direction) {
    case 0:
        return (struct area){{w[0] >> ROW_BITS | w[1] << 3 * ROW_BITS,
                              w[1] >> ROW_BITS | w[2] << 3 * ROW_BITS,
                              w[2] >> ROW_BITS | w[3] << 3 * ROW_BITS, w[3] >> ROW_BITS}};
    case 1:
        return (struct area){{w[0] >> 1, w[1] >> 1, w[2] >> 1, w[3] >> 1}};
    case 2:
        return (struct area){{w[0] << 1, w[1] << 1, w[2] << 1, w[3] << 1}};
    default:
        return (struct area){{w[0] << ROW_BITS, w[1] << ROW_BITS | w[0] >> 3 * ROW_BITS,
                              w[2] << ROW_BITS | w[1] >> 3 * ROW_BITS,
                              w[3] << ROW_BITS | w[2] >> 3 * ROW_BITS}};
    }
}

// The area, and the open cells one step from it.
static inline struct area area_spread(struct area area, struct area open) {
    struct area beside = area_or(area_or(area_shift(area, 0), area_shift(area, 1)),
                                 area_or(area_shift(area, 2), area_shift(area, 3)));
    return area_or(area, area_and(beside, open));
}
