// Turns a level into a request for the tactics routes, with a note for each guess.
#pragma once

#include "api/import/request/board.h"

// All of it but `map`, whose cells are the `terrain` of the board's tiles.
json_t *make_tactics_request(struct call *call, struct imported_level *level,
                             const struct board *board);
