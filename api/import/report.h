// Writes the fields of the reply.
#pragma once

#include "api/import/level/level.h"

// `request` is all of that field but its map.
void write_imported_level(struct call *call, struct imported_level *level, json_t *request);
