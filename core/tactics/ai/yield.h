// What an attack or an item brings at once. Every policy but `classic` weighs its deeds by this.
#pragma once

#include "core/tactics/ai/mission.h"

// Lives and shares of HP are weighted by what each unit is worth. Harm to friends counts against.
struct yield {
    float kills, damage, healing, statuses;
    float kill, dealt;  // of its target alone: the chance, and the HP
    float death, taken; // of the unit itself, likewise
    bool is_useful;
};

// Good for one position.
struct judge {
    struct fight_cache *fights;
    const struct battle *battle;
    const float *worths; // by unit; NULL if all are alike but for the objectives' targets
    int pair_of[ROLES];
    uint64_t pair;
    struct known_status {
        int unit, status; // the unit's number + 1
        float effect, gained, left;
    } statuses[16];
};

void judge_begin(struct judge *judge, struct fight_cache *fights, const struct battle *battle,
                 const float *worths);

struct yield weigh_deed(struct judge *judge, struct action action);
