// The tactics rules written out plainly, sharing no code with core/. For comparison only.
#pragma once

#include "core/tactics/fight.h"

struct slow_side {
    bool fights, doubles;
    int hit, damage, crit, strikes;
    double hit_probability, expected_damage;
};

struct slow_end {
    int hp[2], uses[2];
    double probability;
};

// An end for every sequence of rolls; equal ends are not merged.
struct slow_fight {
    struct slow_side sides[2];
    struct slow_end ends[729];
    int count;
};

void slow_fight(const struct rules *rules, struct fighter attacker, struct fighter defender,
                int distance, struct slow_fight *fight);

// The unit with the cover that it has on a cell.
struct fighter slow_fighter(const struct battle *battle, const struct unit *unit, struct cell cell);

bool slow_in_range(const struct unit *unit, struct cell from, struct cell to);
bool slow_are_foes(const struct unit *a, const struct unit *b);

// For each cell, the cost for the unit to stop there, or -1. Goes by `units`, not `occupants`.
int *slow_costs(const struct battle *battle, int unit, bool friends_step_aside);
