// What the built-in rules make of two fighters. Formulas start from these numbers.
#pragma once

#include "core/tactics/fight/fighter.h"

// All that a formula can read of one side beyond its unit, its weapon and the board.
struct fight_facts {
    int attack_speed;
    struct cover cover;
    int terrain;
    int attacking, distance, drains, round;
    uint64_t statuses;
    int bases[FORMULAS]; // not yet kept within range; those of crit_damage and drain are not here
};

// A fighter with a weapon in hand, and its statuses added to its stats.
struct armed {
    const struct fighter *fighter;
    const struct weapon *weapon;
    const int *stats;
    struct fight_facts facts;
    int room[STATS];
};

// Sets all but `facts`. With NO_WEAPON the fighter has bare hands.
void arm(struct armed *armed, const struct fighter *fighter, int weapon);

void find_facts(const struct rules *rules, struct armed sides[ROLES], int distance, int round);

// Runs a list of formulas for one side.
void evaluate_side(const struct formulas *formulas, struct formula_values values, enum role role,
                   const struct armed sides[ROLES]);
