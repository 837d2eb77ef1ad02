// Reads properties such as `moveCost` and `collides` as terrain.
#pragma once

#include "api/import/file/strings.h"

struct terrain_guess {
    struct work *work;
    json_t *terrain;    // an entry of rules.terrain, without its cost
    json_t *costs;      // by unit type, and "default"
    const char *why;    // for a note; NULL if nothing is known
    const char *unused; // a list of the properties that meant nothing; may be NULL
    bool blocked, passable;
    bool takes_only_flags; // an object's `cost` is as likely to be its price
};

struct terrain_guess begin_guess(struct work *work);

// What is known already stands. `whose` is such as "its layer's ", or empty for the tile's own.
void take_properties(struct terrain_guess *guess, json_t *properties, const char *whose);

bool knows_movement(const struct terrain_guess *guess);

void explain_guess(struct terrain_guess *guess, const char *reason);
