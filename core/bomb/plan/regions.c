#include "core/bomb/plan/regions.h"

#include "core/bomb/plan/improve.h"
#include "core/bomb/plan/reduce.h"

enum { MOST_KEPT_SEARCHES = 4 }; // each can hold 35 MiB

struct regions regions_create(struct work *work, struct set_cover *cover) {
    struct regions regions = {.forced = reduce_fully(work, cover)};
    struct set_cover *parts;
    regions.count = cover_split(work, cover, &parts);
    regions.tasks = NEW_ARRAY(work, struct task, regions.count);
    for (int i = 0; i < regions.count; i++)
        regions.tasks[i] = task_create(work, parts[i], NO_BUDGET);
    return regions;
}

void regions_advance(struct regions *regions, int effort) {
    int kept = 0;
    for (int i = 0; i < regions->count; i++)
        kept += regions->tasks[i].search != NULL;
    for (int i = 0; i < regions->count; i++) {
        struct task *task = &regions->tasks[i];
        kept -= task->search != NULL;
        task_advance(task, effort, kept < MOST_KEPT_SEARCHES);
        kept += task->search != NULL;
    }
}

int regions_cost(const struct regions *regions) {
    int cost = regions->forced.count;
    for (int i = 0; i < regions->count; i++)
        cost += regions->tasks[i].cost;
    return cost;
}

int regions_bound(const struct regions *regions) {
    int bound = regions->forced.count;
    for (int i = 0; i < regions->count; i++)
        bound += regions->tasks[i].bound;
    return bound;
}

void regions_append_plan(const struct regions *regions, struct packed_cells *bombs) {
    for (int i = 0; i < regions->forced.count; i++)
        bombs->cells[bombs->count++] = regions->forced.cells[i];
    for (int i = 0; i < regions->count; i++)
        task_append_plan(&regions->tasks[i], bombs);
}
