// One way for a foe to attack the unit. Ways that cannot differ in effect are the same assault.
//
// The unit is "steady" if it can neither heal nor break its weapon. Then the harm of an assault
// does not depend on what came before, and harms simply add up.
#pragma once

#include "core/base/table.h"
#include "core/tactics/fight.h"

struct harm {
    int damage; // no more than the unit's HP
    int foe_dies;
    double probability;
};

struct assault {
    int number; // from 1, in the order made
    bool steady;
    int counter_strikes; // the most that the unit makes

    // For each damage from 0 to the unit's HP, the chance of at least that much. If the unit is not
    // steady, an upper bound on it.
    const double *at_least;

    const struct harm *harms; // if steady
    int harm_count;

    struct fighter foe, unit; // if not
    int distance;
};

struct assault_cache {
    const struct battle *battle;
    int unit;
    struct table by_circumstances, by_effect;
    int count;
};

struct assault_cache assault_cache_create(struct work *work, const struct battle *battle, int unit);

// With the unit where the battle now has it.
const struct assault *assault_from(struct assault_cache *cache, int foe, struct cell post,
                                   bool steady);

// Whether the first is as good for the foes as the second, leaving aside the cell that it takes.
bool assault_covers(const struct assault *a, const struct assault *b);
