// What the foe could do to each unit of a plan, where it ends.
#pragma once

#include "core/tactics/plan.h"

struct danger {
    int16_t *attackers; // in the order of the units
    int count;
    double death; // an estimate: in its own fight, or if all the attackers then turn on it
};

// One for each step.
const struct danger *plan_dangers(struct work *work, const struct battle *start,
                                  const struct plan *plan);
