// Where the player can go, drop its bomb and survive.
#pragma once

#include "core/bomb/live/drop.h"
#include "core/bomb/live/survival.h"

struct live_placement {
    struct cell cell;
    int tick; // the earliest drop there that the player survives
    int kills, blocks;
    uint64_t trapped; // a bit for each rival
};

struct live_placements {
    const struct live_placement *items; // best first
    int count;
    struct cell_list walk; // for the best: the player's cell on each tick from 0
};

struct live_placements rank_placements(struct walker *walker, struct drop_trial *trial);
