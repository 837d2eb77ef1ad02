// A unit may have to be somewhere in time: on a foe's goal before that foe, in a gate before a foe
// gets through to a friend who must live, or at its own objective before the foe wins by lasting.
// That lies further off than the look ahead can see.
#pragma once

#include "core/tactics/ai/mission.h"
#include "core/tactics/reach.h"

struct lateness {
    const bool *late; // for each cell of the reach's box, if the unit ended this turn there;
                      // NULL if it has no deadline that it can still meet
    bool guards;      // the deadline is that of a foe's goal
};

struct lateness find_lateness(const struct mission *mission, int unit, const struct reach *reach);
