#pragma once

#include "core/tactics/ai/config.h"
#include "core/tactics/ai/memory.h"
#include "core/tactics/ai/score.h"
#include "core/tactics/plan.h"

void careful_turn(struct ai_memory *memory, struct plan *plan, struct ai_config config,
                  enum plan_extent extent);
struct action_list careful_actions(struct ai_memory *memory, const struct battle *battle,
                                   struct ai_config config, int unit, int top);
