// What each mover of a group might do, the most promising first.
#pragma once

#include "core/tactics/ai/attack_cells.h"

enum { PLACES_KEPT = 4 };

// A cell where a member may end the turn.
struct stop {
    struct cell cell;
    float progress; // toward the foe, in whole moves
    float cover;
    struct reach onward; // from here on the next turn; no cells until needed
    // By foe, and made as needed. A foe is attacked wherever it has gone, so a few places are kept.
    struct attack_cells *attacked_from[MOST_IN_CAMP], *attacks_from[MOST_IN_CAMP][PLACES_KEPT];
};

struct option {
    struct stop *stop;
    int target; // a member, or NOBODY
};

struct option_list {
    const struct option *options;
    int count;
};

struct choices {
    struct option stay;
    struct option_list attacks, waits; // either may need a friend to step aside first
};

// Keeps at most so many attacks, and as many waits.
struct choices options_list(struct planning_group *group, int mover, int most);
