// One battle, played to its end with dice.
#pragma once

#include "core/base/random.h"
#include "core/tactics/ai/turn.h"
#include "core/tactics/fight.h"

// The player and the allies are one side, so a winner or a config is TEAM_PLAYER's or TEAM_ENEMY's.
enum { WARRING_SIDES = 2, NO_WINNER = -1 };

struct logged_action {
    struct logged_action *next;
    int round;
    struct order order;
    struct cell_list path;
    int hp[SIDES]; // after the fight
    int strike_count;
    struct logged_strike {
        enum side side;
        enum blow blow;
        int damage; // the HP really taken
    } strikes[MOST_STRIKES];
};

struct game {
    struct battle battle; // a copy of its own, which is played on
    const struct ai_config *configs;
    struct random dice;
    bool logged;
    // The results.
    int winner, rounds;
    struct logged_action *log;
};

void game_play(struct work *work, struct game *game, int max_rounds);
