// A team's whole turn under any policy, within the time allowed.
#pragma once

#include "core/tactics/ai/config.h"
#include "core/tactics/ai/danger.h"

struct turn {
    struct plan plan;             // always a legal step for every waiting unit
    const struct danger *dangers; // for each step; NULL if there was no time
    bool complete;
};

// `waiting` marks units of one team that are on the board.
struct turn turn_plan(struct work *work, const struct battle *battle, const bool *waiting,
                      struct ai_config config);
