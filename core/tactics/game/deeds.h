// What an attack or an item leaves behind. Each also moves the unit to its cell.
#pragma once

#include "core/tactics/game/state.h"

// With no `strikes`, the weapon is only taken in hand and starts to cool down.
void play_attack(struct game *game, struct action action, bool strikes);
void play_item(struct game *game, struct action action);
