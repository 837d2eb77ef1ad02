// What a status is worth to the unit that has it, by what it does to the fights to come. No status
// is known by name. The measure is a share of a unit's whole HP, and is negative for a harmful one.
#pragma once

#include "core/tactics/ai/matchup.h"

// For each round that it lasts.
float status_effect(struct fight_cache *fights, const struct battle *battle, int unit, int status);

// The rounds that are added if the unit gains it now, and those that it has left. Later rounds
// count for less.
float rounds_gained(struct work *work, const struct battle *battle, int unit, int status);
float rounds_left(struct work *work, const struct battle *battle, int unit, int status);
