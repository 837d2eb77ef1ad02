// A team's whole turn under either policy, within the time allowed.
#pragma once

#include "core/tactics/ai/danger.h"

enum policy { POLICY_CLASSIC, POLICY_SEARCH, POLICIES };

struct ai_config {
    enum policy policy;
    int effort; // for the search
};

struct turn {
    struct plan plan;             // always a legal step for every waiting unit
    const struct danger *dangers; // for each step; NULL if there was no time
    bool complete;
};

// `waiting` marks living units of one team.
struct turn turn_plan(struct work *work, const struct battle *battle, const bool *waiting,
                      struct ai_config config);
