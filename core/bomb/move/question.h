// A game in progress, among rivals who move, drop bombs and kick them.
#pragma once

#include "core/bomb/live/question.h"

enum {
    AT_REST = -1,
    USUAL_MOVE_EFFORT = 5,
    MOST_PLIES = 3, // ticks that a search plays
};

struct bomber {
    struct cell cell; // floor
    int bombs;        // in hand
    int radius;
    bool kicks;
};

struct move_question {
    struct live_question live;    // its start, radius and rivals are those of `players`
    const int *headings;          // for each bomb, a direction or AT_REST
    const struct bomber *players; // the player, then the rivals
    struct cell_list pickups;
    int effort; // from 1 to 10
    uint64_t seed;
};
