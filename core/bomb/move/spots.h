// A set of cells on a board of up to 15 x 15, as bits.
//
// A spot is a cell's number, with 16 to a row. The last row and column are never open, so a step
// off any side lands on one of them.
#pragma once

#include "core/base/grid.h"

enum { BOUT_SIDE = 15, ROW_BITS = 16, SPOTS = ROW_BITS * ROW_BITS, SPOT_WORDS = SPOTS / 64 };

struct spots {
    uint64_t words[SPOT_WORDS];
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

static inline bool spots_has(const struct spots *set, int spot) {
    return set->words[spot >> 6] >> (spot & 63) & 1;
}

static inline void spots_add(struct spots *set, int spot) {
    set->words[spot >> 6] |= UINT64_C(1) << (spot & 63);
}

static inline void spots_remove(struct spots *set, int spot) {
    set->words[spot >> 6] &= ~(UINT64_C(1) << (spot & 63));
}

static inline struct spots spots_at(int spot) {
    struct spots set = {{0}};
    spots_add(&set, spot);
    return set;
}

static inline struct spots spots_or(struct spots a, struct spots b) {
    for (int i = 0; i < SPOT_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline struct spots spots_and(struct spots a, struct spots b) {
    for (int i = 0; i < SPOT_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline struct spots spots_less(struct spots a, struct spots b) {
    for (int i = 0; i < SPOT_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline bool spots_is_empty(struct spots set) {
    return !(set.words[0] | set.words[1] | set.words[2] | set.words[3]);
}

static inline int spots_size(struct spots set) {
    int size = 0;
    for (int i = 0; i < SPOT_WORDS; i++)
        size += count_bits(set.words[i]);
    return size;
}

// Every cell moved by one step. A word holds whole rows, so only rows pass between words.
static inline struct spots spots_shift(struct spots set, int direction) {
    const uint64_t *w = set.words;
    switch (direction) {
    case 0:
        return (struct spots){{w[0] >> ROW_BITS | w[1] << 3 * ROW_BITS,
                               w[1] >> ROW_BITS | w[2] << 3 * ROW_BITS,
                               w[2] >> ROW_BITS | w[3] << 3 * ROW_BITS, w[3] >> ROW_BITS}};
    case 1:
        return (struct spots){{w[0] >> 1, w[1] >> 1, w[2] >> 1, w[3] >> 1}};
    case 2:
        return (struct spots){{w[0] << 1, w[1] << 1, w[2] << 1, w[3] << 1}};
    default:
        return (struct spots){{w[0] << ROW_BITS, w[1] << ROW_BITS | w[0] >> 3 * ROW_BITS,
                               w[2] << ROW_BITS | w[1] >> 3 * ROW_BITS,
                               w[3] << ROW_BITS | w[2] >> 3 * ROW_BITS}};
    }
}

// The set, plus the open cells one step from it.
static inline struct spots spots_spread(struct spots set, struct spots open) {
    struct spots beside = spots_or(spots_or(spots_shift(set, 0), spots_shift(set, 1)),
                                   spots_or(spots_shift(set, 2), spots_shift(set, 3)));
    return spots_or(set, spots_and(beside, open));
}
