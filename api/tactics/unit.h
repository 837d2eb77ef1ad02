// One unit's fields.
#pragma once

#include "api/tactics/ruleset.h"

enum hp_need { HP_REQUIRED, HP_OPTIONAL };

// Reads all that a unit has both on a map and off one: everything but id, team, x, y and move.
void read_unit_stats(struct object *object, struct ruleset *ruleset, enum hp_need need,
                     struct unit *unit);
