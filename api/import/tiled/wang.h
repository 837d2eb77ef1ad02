// The Wang sets of a tileset, and the terrain types that came before them.
#pragma once

#include "api/import/file/element.h"

// By the digits of a tile's id, the colour or terrain type that covers half of it or more.
// `tiles` are those that the tileset describes, by the same key.
json_t *read_tile_colours(struct element set, json_t *tiles);
