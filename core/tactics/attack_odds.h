// The odds of a whole attack, on one victim or on several.
#pragma once

#include "core/tactics/fight/cache.h"

struct attack_odds {
    double kill;  // the chance that any foe dies
    double death; // the chance that the attacker dies
};

struct attack_odds attack_odds(struct fight_cache *cache, const struct battle *battle,
                               struct action action);

// The forecast's quick estimate, summed over the foes struck, in millionths.
double forecast_damage(struct work *work, const struct battle *battle, struct action action);
