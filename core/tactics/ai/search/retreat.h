// Where a unit goes that has no fight to go to: out of fire, or to terrain that heals. Either may
// be further off than the look ahead can see.
#pragma once

#include "core/tactics/ai/approach.h"
#include "core/tactics/ai/search/planning_group.h"

// `usual` is what find_approach gave. The result takes its place.
struct approach consider_retreat(struct planning_group *group, int mover, struct approach usual);
