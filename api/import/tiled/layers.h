// The layers of a Tiled map that are in use, taken out of their groups.
#pragma once

#include "api/import/level/choice.h"
#include "api/import/level/level.h"
#include "api/import/tiled/geometry.h"
#include "api/import/tiled/properties.h"

struct tiled_layer {
    struct element element;
    struct level_layer *facts;
    bool has_tiles;      // else objects
    json_t *aliases;     // by the digits of a tile's global id, the property that has it as value
    struct pixel offset; // on the screen, with that of its groups
    struct tiled_layer *above;
};

// Gives the lowest, or NULL. Lists all of them in the level.
struct tiled_layer *choose_tiled_layers(struct imported_level *level, struct element map,
                                        const struct tiled_classes *classes,
                                        const struct level_choice *choice);
