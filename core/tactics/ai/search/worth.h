// What each member of a group is worth.
#pragma once

#include "core/tactics/ai/search/planning_group.h"

// The share of a victim's HP that one unit's best attack takes, both unhurt and on open ground.
float damage_share(struct turn_context *turn, int striker, int victim);

// Scaled so that our average member has 1, before what the objectives add.
void set_worths(struct planning_group *group);
