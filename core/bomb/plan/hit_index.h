// Who hits whom on a board, in memory linear in the cells however long the blasts are.
// Sight is mutual: a candidate hits a target just when each is on the other's cross.
#pragma once

#include "core/bomb/plan/cell_bitset.h"
#include "core/bomb/plan/question.h"

// The cost of counting a set on one cross, for work_spend.
enum { CROSS_STEPS = 4 };

struct hit_index {
    const struct grid *grid;
    const struct cross *crosses; // one a cell
    struct cell_bitset candidate_set, target_set;
    struct packed_cells candidates; // those that hit a target
    struct packed_cells targets;    // those that a candidate hits
    struct packed_cells unreachable;
    const int16_t *hits; // how many targets each of `candidates` hits
    int most_hits;
};

struct hit_index hit_index_create(struct work *work, const struct plan_question *question);

static inline int cell_number(const struct hit_index *hit_index, struct packed_cell cell) {
    return cell.y * hit_index->grid->width + cell.x;
}

// How many of a set's cells are seen from a cell outside the set.
static inline int count_hits(const struct hit_index *hit_index, const struct cell_bitset *set,
                             struct packed_cell from) {
    return bitset_count(set, from, hit_index->crosses[cell_number(hit_index, from)]);
}

// Whether any of them is seen.
static inline bool hits_any(const struct hit_index *hit_index, const struct cell_bitset *set,
                            struct packed_cell from) {
    return bitset_any(set, from, hit_index->crosses[cell_number(hit_index, from)]);
}

// Writes the cells that are seen to `out`, and returns their count.
static inline int gather_hits(const struct hit_index *hit_index, const struct cell_bitset *set,
                              struct packed_cell from, struct packed_cell *out) {
    return bitset_on_cross(set, from, hit_index->crosses[cell_number(hit_index, from)], out);
}

static inline int highest_of(const int16_t *counts, int length) {
    int16_t highest = 0;
    for (int i = 0; i < length; i++)
        if (counts[i] > highest)
            highest = counts[i];
    return highest;
}
