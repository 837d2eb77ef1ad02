// A unit may have to be somewhere in time: on a foe's goal before that foe, or at its own objective
// before the foe wins by lasting. That lies further off than the look ahead can see.
#pragma once

#include "core/tactics/ai/search/context.h"
#include "core/tactics/reach.h"

struct lateness {
    const bool *late; // for each cell of the reach's box, if the unit ended this turn there
    float price;      // 0, and no cells, if it has no deadline that it can still meet
};

struct lateness find_lateness(const struct turn_context *turn, int unit, const struct reach *reach);
