// The `map`, `legend` and `otherwise` fields, and lists of its cells.
#pragma once

#include "api/tactics/ruleset.h"

struct grid read_map(struct object *body, const struct ruleset *ruleset);

// An array of cells, at least one, put in reading order.
struct cell_list read_cell_set(struct value value, const struct grid *map);
