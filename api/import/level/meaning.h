// What a tile or a shape is as terrain: what `with` says, or else a guess by the clues.
#pragma once

#include "api/import/level/piece.h"

// Where tiles lie on one another, the topmost of those with the greatest weight decides.
enum meaning_weight {
    SAYS_NOTHING, // or only that it does not collide, which opens no wall below it
    SAYS_TERRAIN,
    SAYS_WALL_LAYER, // a collision layer counts wherever it lies in the stack
};

struct meaning {
    json_t *terrain;   // an entry of rules.terrain; it has no "cost" if nothing gives one
    const char *known; // the terrain of the rules that it is, and which that entry changes; or NULL
    const char *why;   // for a note; NULL if nothing is known
    const char *unused; // a list of the properties that meant nothing; may be NULL
    enum sense sense;
    enum meaning_weight weight;
    bool is_barred;     // to most units
    bool is_stated;     // a property or `with` says whether it can be entered
    bool is_firm;       // a wall that a mere picture of a floor does not open
    bool is_crossable;  // a property or a name says that it is
    bool is_bare_floor; // only its layer's name says so, and any tile on it decides instead
};

// `name` is that of its cells. An object that is no terrain is a FILLER.
struct meaning guess_meaning(const struct game_facts *game, const struct piece *piece,
                             const char *name);

// Whether a tile decides the terrain in place of one below it. A bridge opens a wall, but a torch
// does not, nor does a guess from a layer's name where a property made the wall.
static inline bool decides_over(const struct meaning *upper, const struct meaning *lower) {
    if (lower->is_bare_floor)
        return true;
    if (upper->weight != lower->weight)
        return upper->weight > lower->weight;
    return !lower->is_barred || upper->is_barred ||
           (upper->is_crossable && !(upper->is_bare_floor && (lower->is_stated || lower->is_firm)));
}
