// Who is hunted, and for how long.
#pragma once

#include "core/tactics/battle.h"
#include "core/tactics/chance.h"

struct hunt_question {
    const struct battle *battle; // any position of the level
    struct unit_list targets;    // all must die
    // If set there is one target, whose foes hunt it until its next phase and strike nobody else
    // on purpose. Otherwise the units that are waiting have this phase, and may attack any foe.
    bool until_its_phase;
};
