// The best cells from which one member of a group could attack another if the map were empty.
#pragma once

#include "core/tactics/ai/search/known_attack.h"

enum { MOST_ATTACK_CELLS = 8 }; // all that a bow has

struct attack_cell {
    struct cell cell, aim;
    struct known_attack *attack; // with its best weapon there
    float shelter;               // what a foe makes of the change in its cover
    float merit;                 // that, and the balance of the fight at the two's first health
};

struct attack_cells {
    struct cell target;
    int count;
    struct attack_cell best[MOST_ATTACK_CELLS]; // by merit, then the nearest
};

void find_attack_cells(struct attack_cells *cells, struct planning_group *group, int attacker,
                       const struct reach *reach, int target, struct cell at);
