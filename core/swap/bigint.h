// Counts of any size. GMP cannot survive a failed allocation, so only its `mpn_` functions are
// used, on limbs from the arena.
#pragma once

#include "core/base/work.h"

struct bigint {
    uint64_t *limbs; // least significant first
    int size;
};

// The result must be known to fit, and the sum must have at least as many limbs as the addend.
void bigint_add(struct bigint sum, struct bigint addend);

// Without its leading zero limbs, but for one if it is 0.
struct bigint bigint_trimmed(struct bigint number);

struct bigint bigint_product(struct work *work, struct bigint a, struct bigint b);

// Times the number of ways to interleave two sequences of these lengths.
struct bigint bigint_interleaved(struct work *work, struct bigint number, int first, int second);

const char *bigint_decimal(struct work *work, struct bigint number);
