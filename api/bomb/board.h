// The fields that every bomb route takes: grid, symbols, start and radius.
#pragma once

#include "api/json/reader.h"
#include "core/bomb/board.h"

extern const char *const bomb_kind_names[BOMB_CELL_KINDS];

// "grid", "symbols" and "otherwise".
struct grid read_bomb_grid(struct object *body);

// Absent, or larger than the grid, is the grid's longer side.
int read_radius(struct value value, const struct grid *grid);

struct bomb_board read_bomb_board(struct object *body);

// The same with another hint for an unknown symbol.
struct bomb_board read_bomb_board_hinting(struct object *body, const char *hint);
