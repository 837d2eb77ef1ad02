// What `with` says of a whole game: its rules, its catalog, and what things in its levels mean.
#pragma once

#include "api/import/file/strings.h"
#include "api/tactics/ruleset.h"

// From the most particular to the least.
enum meaning_topic { OF_TILES, OF_NAMES, OF_CLASSES, OF_LAYERS, MEANING_TOPICS };

struct game_facts {
    struct work *work;
    json_t *request; // all of `with` but its meanings
    const struct ruleset *ruleset;
    json_t *meanings[MEANING_TOPICS]; // by name in snake case
    json_t *terrains;                 // likewise, the names of those that `with` itself declares
    json_t *units, *weapons, *items;  // likewise, the names of the catalog's entries
};

struct game_facts read_game_facts(struct value with);

// "nothing", "open", "blocked", the name of a terrain, or the fields of a unit. NULL if `with` does
// not say, or `name` is NULL.
json_t *stated_meaning(const struct game_facts *game, enum meaning_topic topic, const char *name);

// The spelling in one of the indices above, or NULL. Case and punctuation do not count, nor at a
// second try do digits, so that "Goblin 2" is a goblin.
const char *known_as(const struct game_facts *game, const json_t *index, const char *name);

// A field of a unit of the catalog, or of one that it is like.
json_t *entry_field(const struct game_facts *game, const char *entry, const char *key);

bool is_known_terrain(const struct game_facts *game, const char *name);

// Whether infantry cannot enter it.
bool is_barred_terrain(const struct game_facts *game, const char *name);

// An entry of rules.terrain for a new terrain that is a known one but for some changes.
json_t *changed_terrain(const struct game_facts *game, const char *known, json_t *changes);
