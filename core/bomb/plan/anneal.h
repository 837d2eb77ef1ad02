// Finds good plans by simulated annealing.
#pragma once

#include "core/bomb/plan/task.h"

// Starts from some candidates, which may be too few or too many, and sweeps over them all so many
// times. A plan better than the task's replaces it.
void anneal(struct task *task, struct list start, int sweeps);
