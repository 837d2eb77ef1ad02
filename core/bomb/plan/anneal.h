// Finds good plans by simulated annealing.
#pragma once

#include "core/bomb/plan/task.h"

enum heat { GENTLE, HOT };

// Starts from some candidates, which may be too few or too many, and tries every candidate so many
// times. A plan better than the task's replaces it.
void anneal(struct task *task, struct list start, int sweeps, enum heat heat);
