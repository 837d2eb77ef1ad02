// A likely way to win the game in this phase. The annealer could overlook one: it plans as if
// nobody died, so it never goes through a guard's cell or holds an attacker back for a miss.
#pragma once

#include "core/tactics/ai/mission.h"
#include "core/tactics/plan.h"

struct finish {
    double chance;
    const bool *targets; // who must die; NULL for a cell to reach
    struct action *actions;
    int count; // 0 if there is no such way
};

struct finish find_finish(const struct mission *mission, bool is_last_chance, int effort);
