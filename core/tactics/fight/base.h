// What the built-in rules make of two fighters. Formulas start from these numbers.
#pragma once

#include "core/tactics/fight/fighter.h"

// All that a formula can read of one side beyond its unit and its weapon.
struct fight_facts {
    int attack_speed;
    struct cover cover;
    int terrain;
    int attacking, distance, drains;
    int bases[FORMULAS]; // not yet kept within range; those of crit_damage and drain are not here
};

// Held by a unit with no weapon.
extern const struct weapon bare_hands;

void find_facts(const struct rules *rules, const struct fighter fighters[ROLES],
                const struct weapon *const weapons[ROLES], int distance,
                struct fight_facts facts[ROLES]);

// The HP that a unit gains or loses as its phase begins on a terrain, before HP is kept in range.
int regain_on(struct work *work, const struct rules *rules, struct fighter fighter);

// Runs the rules' formulas for one side.
void evaluate_side(const struct formulas *formulas, struct formula_values values, enum role role,
                   const struct fighter fighters[ROLES], const struct weapon *const weapons[ROLES],
                   const struct fight_facts facts[ROLES]);
