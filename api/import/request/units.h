// The units of `request`: one for each object with a team.
#pragma once

#include "api/import/level/level.h"

json_t *make_units(struct imported_level *level);
