// Declares the types, tags and stats that units and weapons use and the rules lack.
#pragma once

#include "api/import/notes.h"
#include "api/tactics/ruleset.h"

struct vocabulary {
    struct notes *notes;
    const struct ruleset *known;
    json_t *unit_types, *weapon_types, *tags, *stats; // each by name
    json_t *targets; // what weapons are effective against or cannot target: types or tags
};

struct vocabulary begin_vocabulary(struct notes *notes, const struct ruleset *known);

// Each respells those of its argument's names that rules could not declare as they are.
void declare_unit(struct vocabulary *vocabulary, json_t *unit);
void declare_weapon(struct vocabulary *vocabulary, json_t *weapon);

// The fields of `rules` that declare them all.
json_t *vocabulary_rules(struct vocabulary *vocabulary);
