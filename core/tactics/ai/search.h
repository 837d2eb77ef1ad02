// The `search` policy: a team's units are planned together, to win the battle.
#pragma once

#include "core/tactics/ai/action.h"
#include "core/tactics/ai/plan.h"

enum { DEFAULT_EFFORT = 5 };

enum plan_extent { WHOLE_TURN, TO_FIRST_FIGHT };

// Fills in a plan just begun. TO_FIRST_FIGHT may stop at any step after that fight.
void search_turn(struct work *work, struct plan *plan, int effort, enum plan_extent extent);

// The actions of one unit, judged as if it were the last of its team to move.
struct action_list search_actions(struct work *work, const struct battle *battle, int unit,
                                  int top);
