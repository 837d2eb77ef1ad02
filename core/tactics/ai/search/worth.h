// What each member of a group is worth.
#pragma once

#include "core/tactics/ai/search/planning_group.h"

// Scaled so that our average member has 1, before what the objectives add.
void set_worths(struct planning_group *group);
