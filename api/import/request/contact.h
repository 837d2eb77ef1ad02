// Whether each unit could come up to a foe, by terrain alone.
#pragma once

#include "core/tactics/battle.h"

enum contact {
    IN_CONTACT,
    CUT_OFF,
    IN_A_WALL, // the unit stands on a cell that it could not enter
    UNOPPOSED, // the unit has no foe in the level
    CONTACTS,
};

// One for each unit. Those that are yet to arrive count as if they had.
const enum contact *find_contacts(struct work *work, const struct battle *battle);
