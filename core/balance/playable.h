// What a level needs if its objectives are to be played for.
#pragma once

#include "core/tactics/battle.h"

// The usual limit on the rounds of a game, or as many as the latest `survive` needs.
int rounds_to_allow(const struct battle *battle);

// Whether some unit that may meet a `reach` could walk to one of its cells, by terrain alone.
bool can_be_reached(struct work *work, const struct battle *battle, int objective);
