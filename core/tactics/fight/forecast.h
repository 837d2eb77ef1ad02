// What a game shows before a fight: one side's numbers for a strike made before any other.
#pragma once

#include "core/tactics/fight/fight.h"

struct forecast {
    int hit, crit;  // the percentages shown
    int hit_chance; // in ten-thousandths
    int damage, max_damage;
    // A quick estimate that ignores deaths and breakage. It is in millionths, so that without dice
    // it is whole and exact.
    double expected_damage;
    bool expected_kill;
};

// All zeros for a side that has no round and no weapon in range.
struct forecast fight_forecast(const struct fight *fight, enum role role);
