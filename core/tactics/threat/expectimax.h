// The chance of death for a unit that can heal or break its weapon, when order matters throughout.
#pragma once

#include "core/tactics/threat/situation.h"

double expectimax_death(struct work *work, const struct situation *situation);
