// The `careful` policy, and with lapses the `novice`: unit by unit, in an order that it chooses.
//
// 1. view: the threats near the front, what each unit is worth, and who needs shielding.
// 2. choice: each unit's actions, by what they bring now, what the foes could then do, and where
//    they leave the unit in its team.
// 3. The attack or item that gains most over waiting goes first, and then it looks again. Once none
//    gains, the rest move up, the foremost first, so that the frail can stand behind them.
#pragma once

#include "core/tactics/ai/config.h"
#include "core/tactics/ai/memory.h"
#include "core/tactics/ai/score.h"
#include "core/tactics/plan.h"

void careful_turn(struct ai_memory *memory, struct plan *plan, struct ai_config config,
                  enum plan_extent extent);

// The actions of the one unit that is waiting.
struct action_list careful_actions(struct ai_memory *memory, struct battle *battle,
                                   struct ai_config config, int top);
