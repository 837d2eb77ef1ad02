// Guesses what a tile is as terrain, from its properties and from names.
#pragma once

#include "api/import/file/strings.h"

// Where tiles lie on one another, the topmost of those with the greatest weight decides.
enum meaning_weight {
    SAYS_NOTHING, // or only that it does not collide, which opens no wall below it
    SAYS_TERRAIN,
    SAYS_WALL_LAYER, // a collision layer counts wherever it lies in the stack
};

struct meaning {
    json_t *terrain; // an entry of rules.terrain; it has no "cost" if nothing gives one
    const char *why; // for a note; NULL if nothing is known
    enum meaning_weight weight;
    bool is_barred;     // to most units
    bool is_stated;     // a property says whether it can be entered
    bool is_crossable;  // a property or a name says that it is
    bool is_bare_floor; // only its layer's name says so, and any tile on it decides instead
    const char *unused; // a list of the properties that meant nothing; may be NULL
};

struct tile_clues {
    const char *label; // in snake case; NULL if it has none
    const char *layer; // likewise
    json_t *properties, *set_properties, *layer_properties;
    bool has_collision_shape;
    bool label_first; // its label counts for more than its layer's name
};

struct meaning guess_meaning(struct work *work, const struct tile_clues *clues);

// Whether a tile decides the terrain in place of one below it. A bridge opens a wall, but a torch
// does not, nor does a guess from a layer's name where a property made the wall.
static inline bool decides_over(const struct meaning *upper, const struct meaning *lower) {
    if (lower->is_bare_floor)
        return true;
    if (upper->weight != lower->weight)
        return upper->weight > lower->weight;
    return !lower->is_barred || upper->is_barred ||
           (upper->is_crossable && !(upper->is_bare_floor && lower->is_stated));
}

// Whether a name in snake case has a word such as "walls" or "collision".
bool suggests_wall(struct work *work, const char *name);

// Whether the default rules have terrain of this name.
bool is_preset_terrain(const char *name);
