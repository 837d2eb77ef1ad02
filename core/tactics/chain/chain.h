// Several attackers on one defender, one after another.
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

struct chain_answer {
    const int *order;
    const double *defender_hp; // the chance of each HP from 0 to its max_hp
    const double *deaths;      // for each attacker, in the question's order
};

struct chain_answer chain_solve(struct work *work, const struct chain_question *question);
