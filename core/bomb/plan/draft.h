// Plans made straight on the board, in near-linear time.
#pragma once

#include "core/bomb/plan/field.h"

// No bomb of a draft can be dropped without losing a target.
struct draft {
    struct spot_list bombs; // in reading order
    int destroyed;
    int last_gain; // how many new targets the last bomb placed hit
};

// Places the bomb that hits most new targets, or nearly, until bombs or targets run out.
struct draft draft_greedily(struct work *work, const struct field *field, int budget);

// The given bombs, less those that are not needed.
struct draft draft_from(struct work *work, const struct field *field, struct spot_list bombs);
