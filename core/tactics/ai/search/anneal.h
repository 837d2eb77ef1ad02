// Simulated annealing over a group's plan: who goes where, what it does there, and in what order.
#pragma once

#include "core/base/random.h"
#include "core/tactics/ai/search/evaluator.h"

struct annealer {
    struct evaluator *evaluator;
    int movers;
    struct choices choices[MOST_MOVERS];
    struct candidate_plan
        careful; // what that policy would do, once anneal_plan has run; it may not be legal
    struct random random;
};

struct annealer *annealer_create(struct evaluator *evaluator);

// The plan in which everyone waits where it stands.
struct candidate_plan plan_to_stay(struct annealer *annealer);

// The best legal plan found from a legal one, in so many trials for each mover.
struct candidate_plan anneal_from(struct annealer *annealer, struct candidate_plan plan,
                                  int trials);

// The same from the plan of `careful`, and again under pressure if that gets nowhere. The evaluator
// is left under the pressure that chose the plan.
struct candidate_plan anneal_plan(struct annealer *annealer, int trials);

// A client asks again after each fight, so a unit that only moves should keep its choice open.
void put_waits_last(struct annealer *annealer, struct candidate_plan *plan);
