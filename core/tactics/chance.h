// A probability that a search may know only between bounds.
#pragma once

#include <stdbool.h>

struct chance {
    double at_least, at_most;
};

// Chances this close are equal.
static const double SAME_CHANCE = 1e-12;

static inline bool is_exact(struct chance chance) {
    return chance.at_most - chance.at_least <= 100 * SAME_CHANCE;
}
