// The cells from which one member of a group could attack another if the map were empty.
#pragma once

#include "core/tactics/ai/planning_group.h"

enum { MOST_POSTS = 8 }; // all that a bow has

struct attack_cell {
    struct cell cell;
    const struct damage_distribution *counter; // NULL if the target cannot answer
    float shelter;                             // what a foe makes of the change in its cover
    float merit;                               // that, less the counter at its first health
};

struct attack_cells {
    struct cell target;
    const struct damage_distribution *attack;
    int count;
    struct attack_cell best[MOST_POSTS]; // by merit, then the nearest
};

void posts_find(struct attack_cells *posts, struct planning_group *group, int attacker,
                const struct reach *reach, int target, struct cell at);
