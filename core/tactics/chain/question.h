// Several attackers and their one defender.
#pragma once

#include "core/tactics/fight/fighter.h"

enum { MOST_ATTACKERS_TO_ORDER = 8 };

struct chain_question {

    const struct engagement *links; // all with the same defender
    int link_count;
    bool best_order;
};
