// Branch and cut, depth first. The search can be paused and resumed.
#pragma once

#include "core/bomb/plan/task.h"

// A search among some candidates, which must include all those of any plan better than the task's.
// NULL if they are too many.
struct search *search_create(struct task *task, struct list candidates);

// Goes on for about so many steps, or until the task is solved.
void search_run(struct search *search, int64_t steps);
