// A team's whole turn under any policy, within the time allowed.
#pragma once

#include "core/tactics/ai/config.h"
#include "core/tactics/ai/danger.h"

struct turn {
    struct plan plan;             // always a legal step for every waiting unit
    const struct danger *dangers; // for each step; NULL if there was no time
    bool complete;
};

// For the units that are waiting.
struct turn turn_plan(struct work *work, const struct battle *battle, struct ai_config config);
