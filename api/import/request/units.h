// The units of `request`.
#pragma once

#include "api/import/request/board.h"

json_t *make_units(const struct board *board);

struct cell cell_of(const json_t *unit);
