// What each mover of a skirmish might do, the most promising first.
#pragma once

#include "core/tactics/ai/posts.h"

// A cell where a member may end the turn.
struct stop {
    struct cell cell;
    float progress; // toward the foe, in whole moves
    float cover;
    struct reach onward;                      // from here on the next turn; no cells until needed
    struct posts *posts[CAMPS][MOST_IN_CAMP]; // by who attacks, and the foe; made as needed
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
struct choices options_list(struct skirmish *skirmish, int mover, int most);
