// The fields that say who plays, and with which dice.
#pragma once

#include "api/tactics/teams.h"
#include "core/tactics/ai/config.h"

extern const char *const policy_names[POLICIES];

enum policy read_policy(struct value value, enum policy fallback);
int read_effort(struct value value);

// A seed, or a game's number; 0 if absent.
uint64_t read_dice_number(struct value value);

// From `policies` and `effort`. Gives the set of teams that have an entry; the others get the
// policy that `simulate` gives them.
unsigned read_configs(struct object *body, const struct named_level *level,
                      struct ai_config configs[MOST_TEAMS]);
