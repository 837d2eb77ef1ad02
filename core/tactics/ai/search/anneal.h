// Simulated annealing over a group's orders: who goes where, whom it attacks, and in what order.
#pragma once

#include "core/tactics/ai/search/evaluator.h"

// The best legal plan found in so many trials for each mover. The evaluator is left under the
// pressure that chose it.
struct candidate_plan anneal_plan(struct evaluator *evaluator, int trials);
