// Shrinks a cover in place, keeping at least one best plan. What is dropped gets an empty list.
#pragma once

#include "core/bomb/plan/cover.h"

// Drops each candidate whose targets another candidate also hits.
void reduce_candidates(struct work *work, struct set_cover *cover);

// For hitting every target. Also drops each target that is hit whenever some other is, and places
// each bomb that is a target's only candidate, until nothing changes. Returns those forced bombs.
struct packed_cells reduce_fully(struct work *work, struct set_cover *cover);
