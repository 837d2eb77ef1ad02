// From a board to a covering problem.
#pragma once

#include "core/bomb/plan/cover.h"
#include "core/bomb/plan/hit_index.h"

struct listing {
    struct set_cover cover;
    bool whole; // false for a sample, which gives plans but no proof
};

// Lists the targets of the candidates that have at least `fewest_hits`. If that would take too much
// memory, it lists the given bombs and a sample of the rest.
struct listing list_hits(struct work *work, const struct hit_index *hit_index, int fewest_hits,
                         struct packed_cells bombs);
