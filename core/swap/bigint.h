// Counts of any size, on limbs from the arena. GMP would do it, but its limbs are narrower in
// WebAssembly, and its licence would bind every game that links the static library.
#pragma once

#include "core/base/work.h"

struct bigint {
    uint64_t *limbs; // least significant first
    int size;
};

// The result must be known to fit, and the sum must have at least as many limbs as the addend.
void bigint_add(struct bigint sum, struct bigint addend);

// Drops leading zero limbs, but keeps at least one limb.
struct bigint bigint_trimmed(struct bigint number);

struct bigint bigint_product(struct work *work, struct bigint a, struct bigint b);

// Multiplies `number` by the ways to interleave two sequences of these lengths.
struct bigint bigint_interleaved(struct work *work, struct bigint number, int first, int second);

const char *bigint_decimal(struct work *work, struct bigint number);
