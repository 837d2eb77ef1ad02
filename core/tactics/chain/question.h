// Several attackers and their one defender.
#pragma once

#include "core/tactics/fight.h"

enum { MOST_ATTACKERS_TO_ORDER = 8 };

struct chain_link {
    struct fighter attacker;
    int distance; // at which it can strike
};

struct chain_question {
    const struct rules *rules;
    struct fighter defender;
    const struct chain_link *links;
    int link_count;
    bool best_order;
};
