// The chance of death when the unit's HP or uses bear on its fights, so that order always matters.
#pragma once

#include "core/tactics/threat/situation.h"

// Takes one from `*budget` for each state searched, and gives up with a negative number at 0.
double expectimax_death(struct work *work, const struct situation *situation, int64_t *budget);
