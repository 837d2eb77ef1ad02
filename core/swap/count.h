// How many shortest strategies one letter has.
#pragma once

#include "core/swap/bigint.h"
#include "core/swap/matching.h"

// Zero, with limbs enough to count the strategies of this length for all letters together.
struct bigint room_for_count(struct work *work, int swaps);

// Adds the count to `total`. `goals` must be all the goals that take the fewest swaps, and must
// take at least one.
void count_strategies(struct matcher *matcher, const struct goals *goals, struct bigint total);
