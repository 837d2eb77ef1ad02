#include "core/bomb/plan/improve.h"

#include <limits.h>

#include "core/bomb/plan/anneal.h"
#include "core/bomb/plan/relaxation.h"
#include "core/bomb/plan/search.h"

enum {
    MOST_RELAXING = 256,   // steps in a round; by then the bound hardly moves
    SWEEPS_PER_EFFORT = 2, // as a sweep tries half the candidates
    SEARCHING_EFFORT = 64, // with less, the prices are too rough to rule out many candidates
    SEARCH_STEPS = 60, // for each pair and unit of effort, which gives the search most of the time
};

struct task task_create(struct work *work, struct set_cover cover, int budget) {
    struct task task = {.work = work, .cover = cover, .budget = budget, .cost = INT_MAX};
    task.plan.items = NEW_ARRAY(work, int, cover.candidates.count);
    anneal(&task, task.plan, 0);
    return task;
}

static void search_for(struct task *task, int64_t steps, bool may_keep) {
    struct arena_mark mark = work_mark(task->work);
    struct search *search =
        task->search ? task->search : search_create(task, relaxation_survivors(task));
    if (search)
        search_run(search, steps);
    if (search && may_keep && !task_is_solved(task))
        task->search = search;
    else
        work_release(task->work, mark);
}

void task_advance(struct task *task, int effort, bool may_keep_search) {
    if (!task->search && !task_is_solved(task))
        relax(task, min_int(effort, MOST_RELAXING));
    if (task_is_solved(task))
        return;
    struct arena_mark mark = work_mark(task->work);
    anneal(task, relaxation_rounded(task), SWEEPS_PER_EFFORT * effort);
    work_release(task->work, mark);
    if (!task_is_solved(task) && effort >= SEARCHING_EFFORT)
        search_for(task, (int64_t)SEARCH_STEPS * effort * task->cover.pairs, may_keep_search);
}
