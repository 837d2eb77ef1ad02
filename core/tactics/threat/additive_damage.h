// The chance of death for a additive unit (see attack.h), and a bound for any unit.
#pragma once

#include "core/tactics/threat/situation.h"

// Lets every foe have the best of all its options at once, with no need of a cell.
struct chance bound_death(struct work *work, const struct situation *situation);

double additive_death(struct work *work, const struct situation *situation);
