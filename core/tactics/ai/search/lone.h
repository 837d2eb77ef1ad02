// Planning for one unit, whose every option can be judged.
#pragma once

#include "core/tactics/ai/score.h"
#include "core/tactics/ai/search/context.h"

// `waiting` marks the unit.
struct action_list rank_lone_actions(struct turn_context *turn, const bool *waiting, int top);
