// Finds good plans by simulated annealing.
#pragma once

#include "core/bomb/plan/task.h"

// Starts from the bombs in `start`, which may be too few or too many, and makes `sweeps` passes
// over the candidates. Any better plan replaces the task's.
void anneal(struct task *task, struct list start, int sweeps);
