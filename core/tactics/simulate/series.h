// Many games from one position, and their tally.
#pragma once

#include "core/tactics/simulate/game.h"

struct series {
    const struct battle *battle;
    struct ai_config configs[WARRING_SIDES];
    uint64_t seed, first_game;
    int games, max_rounds;
    bool logged; // the first game
};

struct tally {
    int games; // finished; fewer than asked for if time ran out
    int wins[WARRING_SIDES];
    int *survivals;    // for each unit
    struct game first; // if any was finished
};

struct tally series_play(struct work *work, const struct series *series);

struct interval {
    double low, high;
};

// Wilson's 95% interval for a share; from 0 to 1 if there were no games.
struct interval wilson_interval(int wins, int games);
