// The `search` policy: a team's units are planned together, to win the battle.
//
// 1. finish.h looks for a likely win in this very phase.
// 2. gather.h picks a group: up to 12 movers, and the other members, friend or foe, that matter.
// 3. anneal.h improves on the plan of `careful`. evaluator.h scores each by looking three phases
// ahead.
// 4. selection.h has the annealer propose several plans, and picks one by playing them out.
//
// Steps 2 to 4 repeat until every unit has its action. effort.h says how long 3 and 4 take.
#pragma once

#include "core/tactics/ai/config.h"
#include "core/tactics/ai/memory.h"
#include "core/tactics/ai/score.h"
#include "core/tactics/plan.h"

// Fills in a plan.
void search_turn(struct ai_memory *memory, struct plan *plan, struct ai_config config,
                 enum plan_extent extent);

// The actions of the one unit that is waiting.
struct action_list search_actions(struct ai_memory *memory, const struct battle *battle, int top);
