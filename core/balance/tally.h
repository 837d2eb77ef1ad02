// The results of many games, added up.
#pragma once

#include "core/tactics/simulate/simulator.h"

struct unit_tally {
    int survivals;
    int64_t kills, dealt, taken;
};

// Of the units that a team has alive as a game begins.
struct team_tally {
    int size;
    int *losses; // for each number of them, the games in which so many died
    int clean_wins;
};

struct tally {
    const struct series *series;
    int games;
    int wins[MOST_TEAMS]; // by side
    int by_objective[MOST_OBJECTIVES], routs, draws;
    int stalled;
    int triggers[MOST_TRIGGERS]; // the games in which each fired
    int *won_after;              // for each number of rounds, the games won in so many
    struct team_tally teams[MOST_TEAMS];
    struct unit_tally *units;
    int *deaths; // for each cell
};

struct tally tally_create(struct work *work, const struct series *series);
void tally_add(struct tally *tally, const struct game_result *result);

struct round_figures {
    double mean, median;
    int least, most;
};

// Of the games that were won. There must be one.
struct round_figures tally_rounds(const struct tally *tally);
