// Several attackers on one defender, one after another.
//
// The chances of the defender's states are carried forward through each attacker's transitions.
// order finds the best order without playing every one out.
#pragma once

#include "core/tactics/chain/question.h"

struct chain_answer {
    const int *order;
    const double *defender_hp; // the chance of each HP from 0 to its max_hp
    const double *deaths;      // for each attacker, in the question's order
};

struct chain_answer chain_solve(struct work *work, const struct chain_question *question);
