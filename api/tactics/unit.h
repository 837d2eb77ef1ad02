// One unit's fields.
#pragma once

#include "api/tactics/ruleset.h"
#include "core/tactics/unit.h"

enum hp_need { HP_REQUIRED, HP_OPTIONAL };

extern const char *const behavior_names[BEHAVIORS];

// Reads all that a unit has both on a map and off one: everything but id, team, x, y and move. The
// unit and its definition must be zeroed. `map` is the one that a goal must lie on.
void read_unit_stats(struct object *object, struct ruleset *ruleset, enum hp_need need,
                     const struct grid *map, struct unit *unit, struct unit_definition *def);

// The `weapon` or the `weapons` of an open unit, whichever it has or inherits.
struct value weapons_of(const struct object *unit);
