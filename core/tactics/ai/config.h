// How a team is played.
#pragma once

enum policy { POLICY_CLASSIC, POLICY_GREEDY, POLICY_SEARCH, POLICIES };

enum { DEFAULT_EFFORT = 5 };

struct ai_config {
    enum policy policy;
    int effort;           // for the search
    const float *weights; // for the search's tuner; NULL for the fitted ones
};
