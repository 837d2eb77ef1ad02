// One covering problem while it is being solved. Its plan and bound are valid at every moment.
#pragma once

#include "core/base/random.h"
#include "core/bomb/plan/cover.h"
#include "core/bomb/plan/question.h"

struct task {
    struct work *work;
    struct set_cover cover;
    int budget;       // or NO_BUDGET
    struct list plan; // the best so far
    int cost;         // its bombs or, with a budget, the targets that it misses
    int bound;        // no plan costs less
    struct random random;
    struct relaxation *relaxation; // NULL until needed
    struct search *search;         // likewise
};

static inline bool task_is_solved(const struct task *task) {
    return task->bound >= task->cost;
}

// Bounds are worked out exactly, in whole numbers of 1 / EXACT_ONE, from prices that floating point
// only suggests. Any prices give a true bound, so rounding errors can weaken one but not break it.
enum { EXACT_ONE = 1 << 24 };

// Whether a bound, in units of 1 / EXACT_ONE, leaves no room for a plan better than the best.
static inline bool task_rules_out(const struct task *task, int64_t bound) {
    return bound > (int64_t)(task->cost - 1) * EXACT_ONE;
}

// Records a bound, in units of 1 / EXACT_ONE, that holds for every plan better than the best.
static inline void task_raise_bound(struct task *task, int64_t bound) {
    if (task_rules_out(task, bound))
        task->bound = task->cost;
    else if (bound > (int64_t)task->bound * EXACT_ONE)
        task->bound = (int)((bound + EXACT_ONE - 1) / EXACT_ONE);
}

static inline void task_append_plan(const struct task *task, struct packed_cells *bombs) {
    for (int i = 0; i < task->plan.count; i++)
        bombs->cells[bombs->count++] = task->cover.cells[task->plan.items[i]];
}
