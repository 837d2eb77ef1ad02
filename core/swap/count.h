// How many shortest strategies one letter has.
#pragma once

#include "core/swap/minimum.h"
#include "core/swap/natural.h"

// Zero, with limbs enough to count the strategies of this length for all letters together.
struct natural room_for_count(struct work *work, int swaps);

// Adds the count to `total`. The minimum must be above 0 and list all of its goals.
void count_strategies(struct matcher *matcher, const struct minimum *minimum, struct natural total);
