// The chance of death when damage adds up (see attack.h). If it does not, these give upper bounds.
#pragma once

#include "core/tactics/threat/situation.h"

// A quick upper bound: every foe has the best of all its options at once, and needs no cell.
double crude_death_bound(struct work *work, const struct situation *situation);

// Takes one from `*budget` for each state searched, and gives up with a negative number at 0.
double additive_death(struct work *work, const struct situation *situation, int64_t *budget);
