// A unit's HP as a distribution, and what a fight does to it.
//
// For one fight between units of known HP the chances of death are exact. Over several they are
// estimates: units' fates are taken as independent, each fight takes what it would have taken at
// first, drain only lessens a loss, and weapons never wear.
#pragma once

#include "core/tactics/fight/fighter.h"

enum {
    MOST_LEVELS = 64, // a level is one HP, or several for a unit that has more than this
    MOST_WOUNDS = 10, // sizes of loss told apart; those of more are rounded to so many
};

struct health {
    int step;                     // the HP in a level
    int levels;                   // the most that it can have
    float mean;                   // in levels, the dead counting as 0
    float above[2 * MOST_LEVELS]; // the chance of more than so many levels; then zeros
};

// What one side loses. The chances that are left over are of losing nothing.
struct damage_distribution {
    int count;
    float mean; // in levels
    struct wound {
        int levels;
        float chance;
    } wounds[MOST_WOUNDS];
};

// A fight, as what each side loses in it.
struct fight_losses {
    struct damage_distribution dealt;
    struct damage_distribution opening; // the part of that which comes before any counter
    struct damage_distribution taken;   // given that the defender lives through the opening
    bool depends_on_hp;
};

static inline int hp_in_level(int most_hp) {
    return (most_hp + MOST_LEVELS - 1) / MOST_LEVELS;
}

// `most_hp` is the most that it may be healed to.
void health_start(struct health *health, int hp, int most_hp);

// `steps` has the HP in a level of each side.
struct fight_losses fight_losses_of(struct work *work, const struct engagement *engagement,
                                    const int steps[ROLES]);

// The damage comes with some chance.
void health_suffer(struct health *health, const struct damage_distribution *damage, float chance);

void health_fight(struct health *attacker, struct health *defender,
                  const struct fight_losses *effect);

// Gives HP to the living, or takes it from them but for their last level.
void health_regain(struct health *health, int hp);

static inline float health_alive(const struct health *health) {
    return health->above[0];
}

// The chance that the unit is alive and that the damage would kill it.
static inline float health_risk(const struct health *health,
                                const struct damage_distribution *damage) {
    float risk = 0;
    for (const struct wound *wound = damage->wounds; wound < damage->wounds + damage->count;
         wound++)
        risk += wound->chance * (health->above[0] - health->above[wound->levels]);
    return risk;
}
