// One unit's fields.
#pragma once

#include "api/json/reader.h"
#include "core/tactics/unit.h"

enum hp_need { HP_REQUIRED, HP_OPTIONAL };

// Reads all that a unit has both on a map and off one: everything but id, team, x, y and move.
struct unit read_unit_stats(struct object *object, enum hp_need need);
