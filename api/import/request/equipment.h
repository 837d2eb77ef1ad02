// Fills in what a unit's weapons and items lack, with a note for each guess.
#pragma once

#include "api/import/level/game.h"
#include "api/import/notes.h"

// Sets a field that `owner` lacks. `id` is the unit's, and `owner` the unit or its weapon.
void guess_field(struct notes *notes, const char *id, json_t *owner, const char *key,
                 json_t *value);

void complete_equipment(struct notes *notes, const struct game_facts *game, const char *id,
                        json_t *unit);

// A plain weapon, unless the unit has equipment or is like an entry of the catalog.
void lend_weapon(struct notes *notes, json_t *unit);
