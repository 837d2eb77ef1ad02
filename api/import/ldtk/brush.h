// Lays what one layer has on the cells of the map, which may be of another size than its own.
#pragma once

#include "api/import/ldtk/layers.h"

struct brush {
    const struct ldtk_level *ldtk;
    const struct ldtk_layer *layer;
    struct coverage *cells; // NULL until a layer of another size has painted
};

// One cell of the layer.
void paint_cell(struct brush *brush, struct cell cell, struct level_tile *tile);

// From a layer of another size, a cell takes what covers half of it or more.
void lift_brush(const struct brush *brush);
