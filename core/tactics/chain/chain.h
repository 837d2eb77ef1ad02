// Several attackers on one defender, one after another.
#pragma once

#include "core/tactics/chain/question.h"

struct chain_answer {
    const int *order;
    const double *defender_hp; // the chance of each HP from 0 to its max_hp
    const double *deaths;      // for each attacker, in the question's order
};

struct chain_answer chain_solve(struct work *work, const struct chain_question *question);
