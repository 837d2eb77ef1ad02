// The highest chance that a team kills given units in this phase, and how.
//
// It is an expectimax over who acts, from where and on whom, with each choice made after the rolls
// before it. Every position keeps a lower and an upper bound, so there is an answer at any time.
//
// 1. position: the units that can matter, and a board on which moves are made and taken back.
// 2. moves: a position's legal attacks, listed once for each arrangement of the units.
// 3. pooled: an upper bound in which every attacker gets its best attack, and needs no cell.
// 4. expectimax: a quick plan first, then only what could still beat the best. Stepping aside and
//    killing a guard are tried only if the "open" game, in which only the targets and the units
//    that have acted hold cells, shows that they could pay.
// 5. fixed_plan: a floor under the answer, for crowds.
//
// With areas, or formulas that read the board, hunt/ does the search.
#pragma once

#include "core/tactics/kill/question.h"
#include "core/tactics/plan.h"

struct kill_answer {
    double probability, bound; // what the plan is proven to reach, and what none can pass
    bool exact;
    // The best first action, then those that follow if each fight has its likeliest result.
    const struct step *steps;
    int step_count;
};

struct kill_answer kill_chance(struct work *work, const struct kill_question *question);
