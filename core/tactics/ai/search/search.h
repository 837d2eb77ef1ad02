// The `search` policy: a team's units are planned together, to win the battle.
#pragma once

#include "core/tactics/ai/config.h"
#include "core/tactics/ai/memory.h"
#include "core/tactics/ai/score.h"
#include "core/tactics/plan.h"

enum plan_extent { WHOLE_TURN, TO_FIRST_FIGHT };

// Fills in a plan just begun. TO_FIRST_FIGHT may stop at any step after that fight.
void search_turn(struct ai_memory *memory, struct plan *plan, struct ai_config config,
                 enum plan_extent extent);

// The actions of one unit, judged as if it were the last of its team to move.
struct action_list search_actions(struct ai_memory *memory, const struct battle *battle, int unit,
                                  int top);
