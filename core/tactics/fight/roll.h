// One fight, played with dice.
#pragma once

#include "core/tactics/fight/fight.h"

struct rolled_strike {
    uint8_t role, blow;
    int16_t damage, drained; // the HP really taken, and really regained
};

struct rolled_fight {
    struct fight_state end;
    int count;
    struct rolled_strike strikes[MOST_STRIKES];
};

// Each strike of each side has dice of its own from the seed, so a change to one side's numbers
// leaves all the rolls as they were.
void fight_roll(const struct fight *fight, uint64_t seed, struct rolled_fight *result);
