// Counts of any size. GMP cannot survive a failed allocation, so only its `mpn_` functions are
// used, on limbs from the arena.
#pragma once

#include "core/base/work.h"

struct natural {
    uint64_t *limbs; // least significant first
    int size;
};

// The result must be known to fit, and the sum must have at least as many limbs as the addend.
void natural_add(struct natural sum, struct natural addend);

// Without its leading zero limbs, but for one if it is 0.
struct natural natural_trimmed(struct natural number);

struct natural natural_product(struct work *work, struct natural a, struct natural b);

// Times the number of ways to interleave two sequences of these lengths.
struct natural natural_interleaved(struct work *work, struct natural number, int first, int second);

const char *natural_decimal(struct work *work, struct natural number);
