// The layers of an LDtk level, and the one whose cells the map has.
#pragma once

#include "api/import/level/choice.h"
#include "api/import/level/level.h"

enum ldtk_kind { LDTK_VALUES, LDTK_TILES, LDTK_AUTO_TILES, LDTK_ENTITIES, LDTK_KINDS };

struct ldtk_layer {
    struct element element, definition;
    struct level_layer *facts;
    enum ldtk_kind kind;
    int cell_size; // in pixels; 0 if the layer is not in use
};

struct ldtk_level {
    struct imported_level *level;
    struct element definitions; // the project's
    struct ldtk_layer *layers;  // from the topmost
    int layer_count;
    const struct ldtk_layer *grid;
    bool has_wall_values; // some IntGrid in use holds walls
};

struct ldtk_level read_ldtk_layers(struct imported_level *level, struct element source,
                                   struct element definitions, const struct level_choice *choice);

struct box ldtk_layer_box(const struct ldtk_level *ldtk, const struct ldtk_layer *layer);

// The item of the list `key` that has a uid, or an absent element.
struct element find_by_uid(struct element owner, const char *key, double uid);

// The fields of an entity or a level, as an object.
json_t *read_ldtk_fields(struct element owner);
