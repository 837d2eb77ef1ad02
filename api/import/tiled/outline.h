// Where a Tiled object lies on the screen, and the cells that it covers.
#pragma once

#include "api/import/tiled/geometry.h"
#include "api/import/tiled/tileset.h"

struct outline {
    struct pixel centre;
    struct pixel *corners;
    int count;    // 0 for a text, or a line that does not close
    bool is_oval; // it is the ellipse within its four corners
    bool is_area; // a line, a polygon, a text, or a shape too wide for a unit
};

// `tile` has no set unless the object is one. `shift` is its layer's, on the screen.
struct outline read_outline(const struct tiled_geometry *geometry, struct element object,
                            struct tileset_tile tile, struct pixel shift);

// The editor's cells within the box whose centres it covers.
struct cell_list cells_in_outline(struct work *work, const struct tiled_geometry *geometry,
                                  const struct outline *outline, struct box box);
