// The `classic` policy: each unit on its own takes the action that scores best by a fixed table.
#pragma once

#include "core/tactics/ai/score.h"

struct action_list classic_actions(struct work *work, const struct battle *battle, int unit,
                                   int top);
