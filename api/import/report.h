// Writes the fields of the reply.
#pragma once

#include "api/import/request/board.h"

// `request` is all of that field but its map.
void write_imported_level(struct call *call, const struct board *board, json_t *request);
