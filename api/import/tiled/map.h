// A Tiled map while its layers are being read.
#pragma once

#include "api/import/level/level.h"
#include "api/import/tiled/data.h"
#include "api/import/tiled/geometry.h"
#include "api/import/tiled/tileset.h"
#include "core/base/table.h"

struct tiled_map {
    struct imported_level *level;
    struct tileset_source source;
    struct element element;
    bool infinite;
    struct tiled_geometry geometry;
    struct tileset_list tilesets;
    struct pixel grid_offset; // where the cells are drawn
    bool has_wall_layer;
    struct table templates; // the tileset of each template so far
    struct id_buffer buffer;
};
