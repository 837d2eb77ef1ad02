// Every way that a fight can end, with its exact probability.
#pragma once

#include "core/tactics/fight.h"

enum { MOST_ENDINGS = 729 }; // three blows to the power of MOST_STRIKES

struct ending {
    int hp[SIDES];
    int defender_uses;
    double probability; // above 0
};

// Fills in the distinct endings from a given start, in no order, and says how many there are.
int fight_endings(const struct fight *fight, struct fight_state start,
                  struct ending endings[MOST_ENDINGS]);

// The same against a defender whose HP and uses have changed in earlier fights.
int endings_against(const struct rules *rules, struct fighter attacker, struct fighter defender,
                    int distance, int hp, int uses, struct ending endings[MOST_ENDINGS]);

struct odds {
    const struct ending *outcomes; // by attacker's HP, then defender's; uses are not told apart
    int count;
    double kill, death; // that the defender dies; that the attacker does
};

struct odds fight_odds(struct work *work, const struct fight *fight);
