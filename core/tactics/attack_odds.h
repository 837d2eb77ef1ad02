// The odds of a whole attack, on one victim or on several.
#pragma once

#include "core/tactics/fight/cache.h"

struct attack_odds {
    double kill;  // that any foe dies
    double death; // that the attacker does
};

struct attack_odds attack_odds(struct fight_cache *cache, const struct battle *battle,
                               struct action action);

// The forecast's quick estimate, summed over the foes that it strikes, in millionths.
double forecast_damage(struct work *work, const struct battle *battle, struct action action);
