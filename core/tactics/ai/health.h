// A unit's HP as a distribution, and what a fight does to it.
//
// For one fight between units of known HP the chances of death are exact, but for drain. Over
// several fights they are estimates: units' fates are taken as independent, and weapons never wear.
#pragma once

#include "core/tactics/fight.h"

enum {
    MOST_LEVELS = 64, // a level is one HP, or several for a unit that has more than this
    MOST_WOUNDS = 14, // the totals, other than none, of four strikes that may each be critical
};

struct health {
    int levels;                   // at the start
    float mean;                   // in levels, the dead counting as 0
    float above[2 * MOST_LEVELS]; // the chance of more than so many levels; then zeros
};

// What one unit's strikes in a fight do to another.
struct damage_distribution {
    int count;
    bool doubles;
    float mean; // in levels
    struct wound {
        int levels;
        float first, whole; // its chance after the first round, and after all
    } wounds[MOST_WOUNDS];
};

void health_start(struct health *health, int hp);

// The striker must be armed.
struct damage_distribution volley_prepare(const struct rules *rules, const struct unit *striker,
                                          struct fighter victim);

// `counter` is NULL if the defender cannot strike back.
void health_fight(struct health *attacker, const struct damage_distribution *attack,
                  struct health *defender, const struct damage_distribution *counter);

static inline int hp_per_level(int hp) {
    return (hp + MOST_LEVELS - 1) / MOST_LEVELS;
}

static inline float health_alive(const struct health *health) {
    return health->above[0];
}

// The chance that the unit is alive and that the whole volley would kill it.
static inline float health_risk(const struct health *health,
                                const struct damage_distribution *volley) {
    float risk = 0;
    for (const struct wound *wound = volley->wounds; wound < volley->wounds + volley->count;
         wound++)
        risk += wound->whole * (health->above[0] - health->above[wound->levels]);
    return risk;
}
