// The `rules` field: a preset's name, or changes to a preset.
#pragma once

#include "api/tactics/ruleset.h"

struct ruleset *read_rules(struct value value);
