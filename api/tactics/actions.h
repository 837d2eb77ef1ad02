// What the routes that play a side share: who is to act and how, and what they did.
#pragma once

#include "api/tactics/roster.h"
#include "core/tactics/ai/config.h"
#include "core/tactics/plan.h"

extern const char *const policy_names[POLICIES];

enum policy read_policy(struct value value, enum policy fallback);
int read_effort(struct value value);

// From `team` and `acted`: for each unit, whether it is yet to act.
const bool *read_waiting(struct object *body, const struct roster *roster, int *team);

// The fields target, weapon and item.
void write_deed(struct writer *out, const struct roster *roster, struct action action);

// Each begins an array's object for an action, for the caller to add to and end.
void begin_action(struct writer *out, const struct roster *roster, struct action action,
                  struct cell_list path);
void begin_step(struct writer *out, const struct roster *roster, const struct step *step);
