// Every way that a fight can end, with its exact probability.
#pragma once

#include "core/tactics/fight/fight.h"

struct ending {
    int hp[ROLES];
    int defender_uses;  // of the weapon that it held; UNLIMITED_USES unless asked for
    double probability; // above 0
};

struct endings {
    struct ending *items; // all different
    int count;
};

// In an order that depends on nothing but the fight. Scratch memory is left for the caller to
// release.
struct endings fight_endings(const struct fight *fight, bool with_uses);

// The same for the part of the fight that comes before the defender's first strike.
struct endings fight_opening(const struct fight *fight);

struct odds {
    struct endings outcomes; // by attacker's HP, then defender's
    double kill, death;      // that the defender dies; that the attacker does
};

struct odds fight_odds(const struct fight *fight);

// The chances of each total of some dice.
struct dice dice_create(struct work *work, int count, int faces);
