// Who fights whom, where and with what. The board is turned into plain numbers here, so a fight
// depends on nothing but its engagement.
#pragma once

#include "core/tactics/readings.h"

enum role { ATTACKER, DEFENDER, ROLES };

struct fighter {
    const struct unit *unit;
    struct cover cover;
    int terrain;
    int readings[MOST_READINGS]; // only those that the formulas in hand use are set
};

struct engagement {
    struct fighter fighters[ROLES];
    int weapon; // the attacker's, which must be able to strike
    int distance;
    int round;
    bool obscured; // out of sight, so that only weapons that arc can strike
};

static inline enum role other_role(enum role role) {
    return role == ATTACKER ? DEFENDER : ATTACKER;
}

static inline const struct weapon *attack_weapon(const struct engagement *engagement) {
    return &engagement->fighters[ATTACKER].unit->def->weapons[engagement->weapon];
}

static inline void place_fighter(struct fighter *fighter, const struct battle *battle,
                                 const struct unit *unit, struct cell cell) {
    fighter->unit = unit;
    fighter->terrain = grid_at(&battle->map, cell);
    fighter->cover = rules_cover(battle->rules, fighter->terrain, unit->def->type);
}

// An attack from one cell on a unit at another. The two may be changed copies of the battle's
// units.
static inline void engage_at(struct engagement *engagement, const struct battle *battle,
                             const struct unit *attacker, int weapon, struct cell from,
                             const struct unit *defender, struct cell at) {
    place_fighter(&engagement->fighters[ATTACKER], battle, attacker, from);
    place_fighter(&engagement->fighters[DEFENDER], battle, defender, at);
    engagement->weapon = weapon;
    engagement->distance = battle_distance(battle, from, at);
    engagement->round = battle->round;
    engagement->obscured = attack_weapon(engagement)->arcs && !battle_in_sight(battle, from, at);
    if (!fights_read_board(battle->rules))
        return;
    const struct placing places[ROLES] = {{attacker->def->number, from},
                                          {defender->def->number, at}};
    for (enum role role = ATTACKER; role < ROLES; role++)
        take_readings(battle, battle->rules->formulas->readings, places[role],
                      places[other_role(role)], engagement->fighters[role].readings);
}

// The fight of an attack that has not been played, with one of its victims.
static inline void engage(struct engagement *engagement, const struct battle *battle,
                          struct action action, int victim) {
    engage_at(engagement, battle, &battle->units[action.unit], action.weapon, action.cell,
              &battle->units[victim], battle->units[victim].cell);
}
