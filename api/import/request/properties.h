// The properties of objects and of the level itself, as fields of the request.
#pragma once

#include "api/import/request/board.h"

// A unit's fields: each of its sets of properties, laid over what `with` says of the unit.
json_t *read_unit_properties(const struct board *board, const struct level_unit *unit);

// Such as `objectives` and `expect`.
json_t *read_level_properties(struct call *call, const struct imported_level *level);
