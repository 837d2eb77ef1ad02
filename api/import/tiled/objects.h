// The objects of a Tiled layer, with what they take from their templates and tiles.
#pragma once

#include "api/import/tiled/layers.h"
#include "api/import/tiled/map.h"

void add_tiled_objects(struct tiled_map *map, const struct tiled_layer *layer);
