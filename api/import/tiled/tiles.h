// The tile layers of a Tiled map.
#pragma once

#include "api/import/tiled/layers.h"
#include "api/import/tiled/map.h"

// The map's own size, or for an infinite map the smallest box with all the tiles of these layers.
struct box measure_tiled_map(struct tiled_map *map, const struct tiled_layer *lowest);

// Stacks a layer's tiles on the cells of the level.
void add_tiled_tiles(struct tiled_map *map, const struct tiled_layer *layer);
