// Where a unit goes that has no fight to go to: to terrain that heals, or out of fire. Either may
// be further off than one move.
#pragma once

#include "core/tactics/ai/approach.h"
#include "core/tactics/ai/threats.h"

struct approach approach_healing(struct ai_memory *memory, const struct battle *battle, int unit);

// It has no task if the unit is out of fire already.
struct approach approach_shelter(const struct threats *threats, const struct battle *battle,
                                 int unit);
