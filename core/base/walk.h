// Shortest walks where every step costs the same.
#pragma once

#include "core/base/grid.h"
#include "core/base/work.h"

enum { UNREACHED = -1 };

// For each cell, the steps from `start` over cells whose value is `open`, or UNREACHED.
int *walk_steps(struct work *work, const struct grid *grid, int open, struct cell start);

// A shortest walk to a reached cell, given the `steps` from walk_steps.
struct cell_list walk_path(struct work *work, const struct grid *grid, const int *steps,
                           struct cell end);
