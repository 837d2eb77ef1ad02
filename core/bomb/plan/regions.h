// Hitting every target: the bombs that are forced, and a task for each independent region left.
#pragma once

#include "core/bomb/plan/task.h"

struct regions {
    struct packed_cells forced;
    struct task *tasks;
    int count;
};

// Uses up the cover.
struct regions regions_create(struct work *work, struct set_cover *cover);

void regions_advance(struct regions *regions, int effort);

// These add up the forced bombs and the tasks.
int regions_cost(const struct regions *regions);
int regions_bound(const struct regions *regions);
void regions_append_plan(const struct regions *regions, struct packed_cells *bombs);
