// One way for a foe to attack the unit. Ways that cannot differ in effect are the same attack.
//
// The unit is "additive" if it can neither heal nor break its weapon. Then the harm of an attack
// does not depend on what came before, and harms simply add up.
#pragma once

#include "core/base/table.h"
#include "core/tactics/fight.h"

struct harm {
    int damage; // no more than the unit's HP
    int foe_dies;
    double probability;
};

struct foe_attack {
    int number; // from 1, in the order made
    bool additive;
    int counter_strikes; // the most that the unit makes

    // For each damage from 0 to the unit's HP, the chance of at least that much. If the unit is not
    // additive, an upper bound on it.
    const double *at_least;

    const struct harm *harms; // if additive
    int harm_count;

    struct fighter foe, unit; // if not
    int distance;
};

struct attack_cache {
    const struct battle *battle;
    int unit;
    struct table by_circumstances, by_effect;
    int count;
};

struct attack_cache attack_cache_create(struct work *work, const struct battle *battle, int unit);

// With the unit where the battle now has it.
const struct foe_attack *attack_from(struct attack_cache *cache, int foe, struct cell post,
                                     bool additive);

// Whether the first is as good for the foes as the second, leaving aside the cell that it takes.
bool attack_covers(const struct foe_attack *a, const struct foe_attack *b);
