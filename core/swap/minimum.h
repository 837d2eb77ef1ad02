// The fewest swaps for one letter over all goals, matching as few of them as bounds allow.
#pragma once

#include "core/swap/matching.h"

struct minimum {
    int swaps;          // or CANNOT_WIN
    struct goals goals; // one goal that takes that many swaps, or all of them
};

struct minimum letter_minimum(struct matcher *matcher, const struct goals *goals, bool all_goals);

// How many goals the letter can fill in at most so many swaps.
int count_goals_within(struct matcher *matcher, const struct goals *goals, int swaps);
