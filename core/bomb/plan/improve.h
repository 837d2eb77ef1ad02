// Solves a task in rounds: a bound, then a better plan, then a search for proof.
#pragma once

#include "core/bomb/plan/task.h"

// A task with a greedy plan.
struct task task_create(struct work *work, struct set_cover cover, int budget);

// Works on the plan and the bound, for a time in proportion to the effort and the size of the
// cover. A kept search resumes in the next round, but holds its memory until then.
void task_advance(struct task *task, int effort, bool may_keep_search);
