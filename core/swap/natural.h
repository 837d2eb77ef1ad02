// Counts of any size. GMP cannot survive a failed allocation, so only its `mpn_` functions are
// used, on limbs from the arena.
#pragma once

#include "core/base/work.h"

struct natural {
    uint64_t *limbs; // least significant first
    int size;
};

// sum += addend, where the result is known to fit and sum has at least as many limbs.
void limbs_add(uint64_t *sum, int sum_size, const uint64_t *addend, int addend_size);

const char *natural_decimal(struct work *work, struct natural number);
