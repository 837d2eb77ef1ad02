// For each cell where a unit may stop, the chance that foes who play their best kill it there.
#pragma once

#include "core/tactics/threat/situation.h"
#include "core/tactics/threat/zones.h"

struct threat_tile {
    struct cell cell;
    // If time ran out before the tile was looked at, the foes that might attack it.
    struct foe_list attackers;
    const struct chance *death;
};

struct threat_map {
    const struct threat_tile *tiles; // in reading order
    int count;
};

struct threat_map threat_map(struct work *work, const struct battle *battle, int unit);
