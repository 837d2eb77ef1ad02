#include "core/bomb/plan/task.h"

#include <limits.h>

#include "core/bomb/plan/anneal.h"
#include "core/bomb/plan/relaxation.h"
#include "core/bomb/plan/search.h"

enum { SEARCHING_EFFORT = 64, SEARCH_STEPS = 30 };

struct task task_create(struct work *work, struct cover cover, int budget) {
    struct task task = {.work = work, .cover = cover, .budget = budget, .cost = INT_MAX};
    task.plan.items = NEW_ARRAY(work, int, cover.candidates.count);
    anneal(&task, task.plan, 0, GENTLE);
    return task;
}

static void search_for(struct task *task, int64_t steps, bool may_keep) {
    struct arena_mark mark = work_mark(task->work);
    struct search *search =
        task->search ? task->search : search_create(task, relaxation_hopefuls(task));
    if (search)
        search_run(search, steps);
    if (search && may_keep && !task_is_solved(task))
        task->search = search;
    else
        work_release(task->work, mark);
}

void task_advance(struct task *task, int effort, bool may_keep_search) {
    if (!task->search && !task_is_solved(task))
        relax(task, effort);
    if (task_is_solved(task))
        return;
    struct arena_mark mark = work_mark(task->work);
    if (effort <= 16)
        anneal(task, task->plan, effort, GENTLE);
    else
        anneal(task, relaxation_favourites(task), effort, HOT);
    work_release(task->work, mark);
    if (!task_is_solved(task) && effort >= SEARCHING_EFFORT)
        search_for(task, (int64_t)effort * task->cover.pairs * SEARCH_STEPS, may_keep_search);
}
