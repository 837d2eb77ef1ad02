// How a Tiled map lays its cells out on the screen.
#pragma once

#include "api/import/file/element.h"

struct pixel {
    double x, y;
};

enum tiled_orientation { TILED_ORTHOGONAL, TILED_ISOMETRIC, TILED_HEXAGONAL };

struct tiled_geometry {
    enum tiled_orientation orientation;
    int tile_width, tile_height;
    int hex_side;
    bool shifts_columns, shifts_even; // of a hexagonal map; else rows, and the odd ones
};

struct tiled_geometry read_tiled_geometry(struct element map);

// The value for rules.grid, when the map is cut to the box.
const char *tiled_grid_name(const struct tiled_geometry *geometry, struct box box);

// Where a position of an object lies on the screen. The two differ only on an isometric map.
struct pixel project_position(const struct tiled_geometry *geometry, struct pixel position);

// A point on the screen, measured in cells.
struct pixel screen_to_cells(const struct tiled_geometry *geometry, struct pixel point);
