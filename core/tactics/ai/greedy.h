// The `greedy` policy: each unit on its own makes the best attack in reach by its real odds, or
// uses an item if that is worth more, or else heads for its objective or for what it can hurt.
#pragma once

#include "core/tactics/ai/memory.h"
#include "core/tactics/ai/score.h"

struct action greedy_action(struct ai_memory *memory, const struct battle *battle, int unit);

// The first is the same action.
struct action_list greedy_actions(struct ai_memory *memory, const struct battle *battle, int unit,
                                  int top);
