// How a Tiled map lays its cells out on the screen.
#pragma once

#include "api/import/file/element.h"
#include "core/tactics/grid/geometry.h"

struct pixel {
    double x, y;
};

enum tiled_orientation { TILED_ORTHOGONAL, TILED_ISOMETRIC, TILED_HEXAGONAL, TILED_STAGGERED };

struct tiled_geometry {
    enum tiled_orientation orientation;
    int tile_width, tile_height; // as Tiled rounds them
    int hex_side;
    bool shifts_columns,
        shifts_even; // of a hexagonal or staggered map; else rows, and the odd ones
};

struct tiled_geometry read_tiled_geometry(struct element map);

// Which rows or columns are shifted, when the map is cut to the box. GRID_SQUARE if none.
enum grid_kind tiled_shifts(const struct tiled_geometry *geometry, struct box box);

// Where a position of an object lies on the screen. The two differ only on an isometric map.
struct pixel project_position(const struct tiled_geometry *geometry, struct pixel position);

// A point on the screen, measured in cells.
struct pixel screen_to_cells(const struct tiled_geometry *geometry, struct pixel point);

// Where the middle of one of the editor's cells lies on the screen.
struct pixel cell_centre(const struct tiled_geometry *geometry, struct cell cell);
