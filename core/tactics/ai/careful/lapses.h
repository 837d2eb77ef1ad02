// How a novice differs from a careful player. Its lapses come from the game's dice, by the round
// and the units' ids, so they do not depend on the order of the units.
#pragma once

#include "core/tactics/ai/config.h"
#include "core/tactics/battle.h"

// Whether it forgets that a foe can get at a unit.
bool overlooks(struct ai_config config, const struct battle *battle, int unit, int foe);

// What it takes the odds of an attack to be worth, as a factor.
float misjudgement(struct ai_config config, const struct battle *battle, struct action action);

// Added to an action's score, so that it settles for one that is nearly the best.
float whim(struct ai_config config, const struct battle *battle, struct action action);
