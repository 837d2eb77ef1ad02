// How a team is played.
#pragma once

#include <stdint.h>

enum policy {
    POLICY_CLASSIC,
    POLICY_GREEDY,
    POLICY_NOVICE,
    POLICY_CAREFUL,
    POLICY_SEARCH,
    POLICIES
};

enum { DEFAULT_EFFORT = 5 };

struct ai_config {
    enum policy policy;
    int effort;           // for the search
    const float *weights; // for the search's tuner; NULL for the fitted ones
    uint64_t seed;        // the game's dice, for the novice
};

// How much of a turn is planned. A plan may stop at any step after its first fight.
enum plan_extent { WHOLE_TURN, TO_FIRST_FIGHT };
