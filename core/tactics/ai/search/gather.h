// Chooses the members of the next planning group.
#pragma once

#include "core/tactics/ai/search/planning_group.h"

// The movers are the waiting unit that is nearest to a foe and the waiting units nearest to it.
struct planning_group *gather_group(struct turn_context *turn);
