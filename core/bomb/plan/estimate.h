// Bounds found straight on the board, in near-linear time. Each is a least cost: the bombs used or,
// with a budget, the targets in reach that are missed.
#pragma once

#include "core/bomb/plan/hit_index.h"

// As if the largest blasts never overlapped.
int estimate_by_blasts(struct work *work, const struct hit_index *hit_index, int budget);

// For hitting everything: finds targets of which no bomb hits two, so that each needs its own bomb.
int estimate_by_packing(struct work *work, const struct hit_index *hit_index);

// A candidate that hits fewer targets than this is in no plan that destroys more than `destroyed`.
int fewest_useful_hits(struct work *work, const struct hit_index *hit_index, int budget,
                       int destroyed);
