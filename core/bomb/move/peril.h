// How likely a player is to be caught, judged by the ways out that its foes leave it.
#pragma once

#include "core/bomb/move/prospect.h"

// What a player's foes could do, if each were on every cell that it can reach.
struct menace {
    struct timeline reach;
    struct timeline fire; // from bombs that they add to a chain, or kick
    int radius;           // of the largest bomb that they hold, or -1
};

// On how many cells a player can outlive the fire.
struct ways_out {
    int alone;
    int unblocked; // by a walk that no foe can get to first
    int sure;      // of those, out of the way of any bomb that a foe could drop or kick
};

void menace_clear(const struct prospect *prospect, struct menace *menace);
void menace_add(const struct prospect *prospect, const struct bout *game,
                const struct bout_player *foe, const struct timeline *reach, struct menace *menace);

struct ways_out count_ways_out(const struct prospect *prospect, int spot,
                               const struct timeline *reach, const struct menace *menace);
