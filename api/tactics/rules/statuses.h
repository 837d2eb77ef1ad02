// The `statuses` of a rule set, and the fields that name them.
#pragma once

#include "api/tactics/ruleset.h"

extern const char *const stat_names[FIRST_OWN_STAT]; // the built-in ones, then those of `bonus`

// Says whether any has a formula, which is left to compile_formulas.
bool read_statuses(struct value value, struct ruleset *ruleset);

// A list of their names, as a set.
uint32_t read_status_set(struct value value, const struct ruleset *ruleset);

// Sets those of the stats that a `bonus` gives.
void read_bonus(struct value value, int stats[STATS]);
