// A request of `simulate`, and what its games have shown so far.
#pragma once

#include "api/tactics/roster.h"
#include "core/balance/tally.h"

enum { USUAL_GAMES = 100 };

// What `each_game` reports of a game.
struct game_record {
    int16_t winner, rounds;
};

struct simulation {
    struct roster roster;
    struct series series;
    int games;
    bool logged, each_game;

    struct tally tally;
    struct game_log log;         // of the first game
    struct game_record *records; // for each game
    bool *dead;                  // for each game, each unit
    enum work_status status;     // WORK_DONE, or the limit that stopped the games
};

// Leaves the body open. `games` is the number to play if it gives none.
struct simulation *read_simulation(struct object *body, int games);

// Refuses a level with a `reach` that cannot be met, whose games would all end some other way.
void check_reachable(const struct value *body, const struct simulation *simulation);
