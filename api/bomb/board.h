// The fields that every bomb route takes: grid, symbols, start and radius.
#pragma once

#include "api/json/reader.h"
#include "core/bomb/board.h"

struct bomb_board read_bomb_board(struct object *body);
