// All that a file says of a tile, an IntGrid value or an object, from which its meaning is guessed.
#pragma once

#include "api/import/level/clues.h"
#include "api/import/level/game.h"

struct level_layer {
    const char *name, *class, *folder; // the last two may be NULL
    json_t *properties;                // with those of its groups
    bool is_hidden;                    // it counts in `request`, but not in `map` and `objects`
    bool is_used;                      // in `request`
    struct level_layer *next;
};

struct piece {
    struct level_layer *layer;
    struct evidence evidence; // what only its editor's reader knows
    const char *tile_key;     // "tileset:id"; may be NULL
    const char *number;       // the name of an IntGrid value that has no identifier
    json_t *tags;             // a list; may be NULL
    json_t *properties, *set_properties;
    bool is_object;
    bool is_art; // the layer says nothing of the piece
};

// The piece's label, identifier or class; NULL for none.
const char *piece_label(const struct piece *piece);

// The piece's own names, with those from its layer, tags and properties.
struct evidence evidence_of(struct work *work, const struct piece *piece);

// What `with` says of it, in a list from the most particular.
json_t *stated_meanings(const struct game_facts *game, const struct piece *piece);

enum sense layer_sense(struct work *work, const struct clue *clues,
                       const struct level_layer *layer);

// The value of the first property with one of these names that is filled in, or NULL.
json_t *find_property(struct work *work, json_t *properties, const char *names);

// Editors save a property that was never filled in as "", null or [].
bool is_unset(const json_t *value);
