// The `map`, `legend` and `otherwise` fields.
#pragma once

#include "api/tactics/ruleset.h"

struct grid read_map(struct object *body, const struct ruleset *ruleset);
