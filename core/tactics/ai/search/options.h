// What each mover of a group might do, the most promising first.
#pragma once

#include "core/tactics/ai/search/attack_cells.h"

enum { PLACES_KEPT = 4 };

struct foe_cells {
    struct attack_cells *theirs, *ours[PLACES_KEPT];
};

// A cell where a member may end the turn.
struct stop {
    struct cell cell;
    float progress; // on its task, in whole moves
    float cover;
    float pursuit;       // the price of being where foes could close in
    bool wins;           // it is a cell that the member has to reach
    float lateness;      // the price of missing its deadline from here; else 0
    struct reach onward; // from here on the next turn; no cells until needed
    // For each foe, made as needed: where that could attack the member from, and the other way
    // round. A foe is attacked wherever it has gone, so a few places are kept for that.
    struct foe_cells *by_foe;
};

struct option {
    struct stop *stop;
    int target;                  // a member, or NOBODY
    struct known_attack *attack; // NULL unless it attacks
    int item;                    // NO_ITEM unless it uses one
    struct cell aim;
    float statuses; // the value of those that it gives and takes
};

struct option_list {
    const struct option *options;
    int count;
};

struct choices {
    struct option stay;
    struct option_list deeds,
        waits; // attacks and heals, and moves; any may need a friend to step aside
};

struct stop *stop_create(const struct planning_group *group, struct cell cell);

// Keeps at most so many deeds, and as many waits.
struct choices options_list(struct planning_group *group, int mover, int most);

struct action option_action(const struct planning_group *group, int mover,
                            const struct option *option);
