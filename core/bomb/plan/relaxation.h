// A Lagrangian bound, at any size: each target has a price, and a plan pays for a bomb less the
// prices of what it hits.
#pragma once

#include "core/bomb/plan/task.h"

// Improves the prices by so many steps, each linear in the cover, and raises the task's bound.
void relax(struct task *task, int steps);

// The candidates that the prices do not rule out of every plan better than the best.
struct list relaxation_survivors(const struct task *task);

// The candidates that make up most of the fractional plan: a good start for annealing.
struct list relaxation_rounded(const struct task *task);
