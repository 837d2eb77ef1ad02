// Planning for one unit, whose every option can be judged.
#pragma once

#include "core/tactics/ai/score.h"
#include "core/tactics/ai/search/context.h"

// The unit is the only one that is waiting.
struct action_list rank_lone_actions(struct turn_context *turn, int top);
