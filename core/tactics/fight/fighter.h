// Who fights whom, where and with what.
#pragma once

#include "core/tactics/battle.h"

enum role { ATTACKER, DEFENDER, ROLES };

struct fighter {
    const struct unit *unit;
    struct cover cover;
    int terrain;
};

struct engagement {
    struct fighter fighters[ROLES];
    int weapon; // the attacker's, which must be able to strike
    int distance;
    bool obscured; // out of sight, so that only weapons that arc can strike
};

static inline enum role other_role(enum role role) {
    return role == ATTACKER ? DEFENDER : ATTACKER;
}

static inline struct fighter fighter_at(const struct battle *battle, const struct unit *unit,
                                        struct cell cell) {
    int terrain = grid_at(&battle->map, cell);
    return (struct fighter){unit, rules_cover(battle->rules, terrain, unit->type), terrain};
}

// An attack from one cell on a unit at another.
static inline struct engagement engagement_at(const struct battle *battle,
                                              const struct unit *attacker, int weapon,
                                              struct cell from, const struct unit *defender,
                                              struct cell at) {
    return (struct engagement){
        {fighter_at(battle, attacker, from), fighter_at(battle, defender, at)},
        weapon,
        battle_distance(battle, from, at),
        attacker->weapons[weapon].arcs && !battle_in_sight(battle, from, at)};
}

static inline struct engagement engagement_of(const struct battle *battle, struct action action) {
    const struct unit *defender = &battle->units[action.target];
    return engagement_at(battle, &battle->units[action.unit], action.weapon, action.cell, defender,
                         defender->cell);
}
