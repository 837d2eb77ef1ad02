// Every way that a fight can end, with its exact probability.
#pragma once

#include "core/tactics/fight/fight.h"

// What endings may record beyond the two sides' HP. Each detail makes for more endings.
enum detail { ATTACKER_WEAR = 1, DEFENDER_WEAR = 2, WHO_LANDED = 4, EVERY_DETAIL = 7 };

struct ending {
    int hp[ROLES];
    int16_t spent[ROLES]; // uses of the weapon held, if they are limited
    bool landed[ROLES];   // that side hit and the other lives, so it may inflict statuses
    double probability;   // above 0
};

struct endings {
    struct ending *items; // all different
    int count;
};

// The order of the endings depends only on the fight. Scratch memory is left for the caller to
// release.
struct endings fight_endings(const struct fight *fight, unsigned details);

// The same for the part of the fight that comes before the defender's first strike.
struct endings fight_opening(const struct fight *fight);

static inline const struct ending *likeliest_ending(struct endings endings) {
    const struct ending *best = endings.items;
    for (const struct ending *end = best; end < endings.items + endings.count; end++)
        best = end->probability > best->probability ? end : best;
    return best;
}

struct odds {
    struct endings outcomes; // by attacker's HP, then defender's
    double kill, death;      // that the defender dies; that the attacker does
    double landed[ROLES];    // as in an ending
};

struct odds fight_odds(const struct fight *fight);

// The chances of each total of some dice.
struct dice dice_create(struct work *work, int count, int faces);
