// The computer players, behind one door.
//
//   classic   a fixed table of scores, kept as it was released
//   greedy    the best attack by its real odds, else a step along a real path
//   search/   the whole team together
// summary, approach, route_map and make_way are the odds and paths that the last two share, and
// memory keeps those between decisions. turn plans a whole phase in the time allowed, and danger
// says what the foe could then do.
#pragma once

#include "core/tactics/ai/config.h"
#include "core/tactics/ai/memory.h"
#include "core/tactics/ai/score.h"
#include "core/tactics/plan.h"

// NULL for a policy that needs none.
struct ai_memory *policy_memory(struct work *work, const struct battle *battle, enum policy policy);

// The best actions of one unit, with their reasons.
struct action_list policy_actions(struct work *work, const struct battle *battle,
                                  enum policy policy, int unit, int top);

// Fills in a plan just begun.
void policy_plan(struct work *work, struct ai_memory *memory, struct plan *plan,
                 struct ai_config config);

// The first actions of that plan, up to its first fight at most, and their count. `first` is the
// first unit that is waiting.
int policy_next_actions(struct work *work, struct ai_memory *memory, const struct battle *battle,
                        const bool *waiting, int first, struct ai_config config,
                        struct action *actions);
