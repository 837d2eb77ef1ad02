// The chance of death when damage adds up (see attack.h). For other damage, these functions give
// upper bounds.
#pragma once

#include "core/tactics/threat/situation.h"

// A quick upper bound: every foe has the best of all its options at once, and needs no cell.
double crude_death_bound(struct work *work, const struct situation *situation);

// The chance of death at each HP from 0 to the unit's. Takes one from `*budget` for each state
// searched, and gives up with NULL at 0.
const double *additive_curve(struct work *work, const struct situation *situation, int64_t *budget);
