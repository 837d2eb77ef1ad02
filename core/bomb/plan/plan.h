// Where several bombs go: the most targets for so many bombs, or the fewest bombs for all targets.
//
// This is set cover. A candidate is a cell that can take a bomb, and it covers the targets that its
// blast hits. A plan's cost is its bombs or, under a budget, the targets that it misses.
//
// 1. hit_index, greedy_plan, estimate: a first plan and a rough bound, so there is always an
// answer.
// 2. listing, reduce, regions: the board becomes lists, which are shrunk and split into tasks.
// 3. improve: rounds of growing effort on each task, until its plan meets its bound or time is up.
//    relaxation raises the bound, anneal finds better plans, and search branches and cuts on an
//    integer program (program, simplex, basis, cuts).
#pragma once

#include "core/bomb/plan/question.h"

struct plan_answer {
    struct cell_list bombs, unreachable; // in reading order
    int destroyed;
    int bound; // no plan hits more (with a budget) or uses fewer bombs (without)
    bool optimal;
};

// Out of time or memory, gives the best plan so far and a bound that still holds.
struct plan_answer bomb_plan(struct work *work, const struct plan_question *question);
