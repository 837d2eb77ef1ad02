// A likely way to win the game in this phase. The annealer could overlook one: it plans as if
// nobody died, so it never goes through a guard's cell or holds an attacker back for a miss.
#pragma once

#include "core/tactics/plan.h"

struct finish {
    double chance;
    const bool *targets; // who must die; NULL for a cell to reach
    struct action *actions;
    int count; // 0 if there is no such way
};

// For a plan just begun.
struct finish find_finish(struct work *work, const struct plan *plan, bool is_last_chance);

// Adds its steps, up to one that needs a death: a plan must be legal if nobody dies.
void plan_finish(struct work *work, struct plan *plan, const struct finish *finish);
