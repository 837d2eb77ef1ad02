// The terrain of `request`.
#pragma once

#include "api/import/request/board.h"

// Gives the value of rules.terrain, and sets `terrain` in each tile that decides a cell. Tiles of
// one name that mean different things become different terrains. `units` are those of the request.
json_t *make_terrain(struct imported_level *level, const struct board *board, json_t *units);
