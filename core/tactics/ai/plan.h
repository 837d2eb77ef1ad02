// A team's turn, written down one action at a time.
#pragma once

#include "core/tactics/battle.h"

struct order {
    int unit;
    struct cell cell;
    int target; // or NOBODY
};

struct step {
    struct order order;
    struct cell_list path;
    // The fight, at the HP that the two had when the turn began.
    double kill, death;
    int64_t expected_damage; // in millionths
};

struct plan {
    struct battle battle; // with the steps' moves made, and nobody hurt
    bool *waiting;        // for each unit, whether it is yet to be given a step
    struct step *steps;
    int count, length;      // so far, and when finished
    struct arena_mark kept; // what is allocated after this is no part of the plan
};

// `waiting` marks living units of one team.
struct plan plan_begin(struct work *work, const struct battle *battle, const bool *waiting);

// The action must be legal after those before it.
void plan_add(struct work *work, struct plan *plan, struct order order);

// A cheapest path to a cell where the unit may stop. No memory but the path's is kept.
struct cell_list plan_path(struct work *work, const struct battle *battle, int unit,
                           struct cell end);
