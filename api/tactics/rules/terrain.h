// The `terrain` of a rule set.
#pragma once

#include "api/tactics/ruleset.h"

// The unit types must have been read. Even with no `terrain`, this gives new ones their costs.
void read_terrains(struct value value, struct ruleset *ruleset);
