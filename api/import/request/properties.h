// The properties of objects and of the level itself, as fields of the request.
#pragma once

#include "api/import/request/board.h"

// From what `with` says of it, under each set of properties that it has.
json_t *read_unit_properties(const struct board *board, const struct level_unit *unit);

// Such as `objectives` and `expect`.
json_t *read_level_properties(struct call *call, const struct imported_level *level);
