// Plans made straight on the board, in near-linear time.
#pragma once

#include "core/bomb/plan/hit_index.h"

// No bomb of a greedy plan can be dropped without losing a target.
struct greedy_plan {
    struct packed_cells bombs; // in reading order
    int destroyed;
    int last_gain; // how many new targets the last bomb placed hit
};

// Places the bomb that hits most new targets, or nearly, until bombs or targets run out.
struct greedy_plan plan_greedily(struct work *work, const struct hit_index *hit_index, int budget);

// The given bombs, less those that are not needed.
struct greedy_plan prune_plan(struct work *work, const struct hit_index *hit_index,
                              struct packed_cells bombs);
