// Which field of a unit each property of an object stands for.
#pragma once

#include "api/import/level/level.h"

// Sets the fields of the unit. A property that is none goes into its "meta", with a note.
void set_unit_fields(struct imported_level *level, json_t *unit, json_t *properties);

// Fields of a weapon, a bonus or `meta` are replaced one by one, and the others whole.
void override_unit_fields(json_t *unit, json_t *fields);

bool has_team(json_t *properties);
