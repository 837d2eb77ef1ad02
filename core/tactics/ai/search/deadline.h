// A unit may have to be somewhere in time: on a foe's goal before that foe, or at its own objective
// before the foe wins by lasting. That lies further off than the look ahead can see.
#pragma once

#include "core/tactics/ai/search/context.h"

// For each cell of a box, whether the unit would be too late if it ended this turn there. NULL if
// it has no deadline, or none that it can still meet.
const bool *find_late_cells(const struct turn_context *turn, int unit, struct box box);
