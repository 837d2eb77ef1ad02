// A greedy plan and a rough bound come first, so that there is always an answer. The rest improves
// both in rounds of growing effort, until they meet or time runs out.
#include "core/bomb/plan/plan.h"

#include "core/bomb/plan/anneal.h"
#include "core/bomb/plan/draft.h"
#include "core/bomb/plan/estimate.h"
#include "core/bomb/plan/listing.h"
#include "core/bomb/plan/reduce.h"
#include "core/bomb/plan/regions.h"

enum {
    FIRST_EFFORT = 16,
    LAST_EFFORT = 1 << 24, // repeated from there on
    // If the last greedy bomb gains no more, the budget may be nearly enough to hit everything.
    GAIN_NEAR_CLEARING = 2,
};

// A cost is the bombs used or, with a budget, the targets in reach that are missed.
struct planning {
    struct work *work;
    struct field field;
    int budget;
    struct draft draft;
    int bound;  // on the cost
    bool whole; // the tasks' bounds hold for the board

    bool has_regions, has_spending;
    struct regions regions; // for hitting everything
    struct task spending;   // for the budget
};

static int draft_cost(const struct planning *planning) {
    return planning->budget == NO_BUDGET
               ? planning->draft.bombs.count
               : planning->field.targets.count - planning->draft.destroyed;
}

static int unlisted_targets(const struct planning *planning) {
    return planning->field.targets.count - planning->spending.cover.targets.count;
}

static int task_cost(const struct planning *planning) {
    if (planning->has_spending)
        return planning->spending.cost + unlisted_targets(planning);
    return planning->has_regions ? regions_cost(&planning->regions) : INT32_MAX;
}

static int task_bound(const struct planning *planning) {
    if (planning->has_spending)
        return planning->spending.bound + unlisted_targets(planning);
    return planning->has_regions ? regions_bound(&planning->regions) : 0;
}

static bool is_finished(const struct planning *planning) {
    return min_int(draft_cost(planning), task_cost(planning)) <=
           max_int(planning->bound, task_bound(planning));
}

// Hitting everything is much the easier problem, and says a lot about a budget that nearly does:
// each bomb short misses a target, and its plan less the weakest bombs is a good one.
static void learn_from_regions(struct planning *planning, int effort) {
    struct work *work = planning->work;
    struct task *spending = &planning->spending;
    struct regions *regions = &planning->regions;
    if (spending->bound > 0 && regions_cost(regions) - planning->budget <= spending->bound)
        return;
    regions_advance(regions, effort);
    task_raise_bound(spending, (int64_t)(regions_bound(regions) - planning->budget) * EXACT_ONE);

    struct arena_mark mark = work_mark(work);
    struct spot_list plan = {NEW_ARRAY(work, struct spot, regions_cost(regions)), 0};
    regions_append_plan(regions, &plan);
    int *candidate_at = NEW_UNSET(work, int, grid_area(planning->field.grid));
    for (int candidate = 0; candidate < spending->cover.candidates.count; candidate++)
        candidate_at[field_index(&planning->field, spending->cover.spots[candidate])] = candidate;
    struct list start = {NEW_ARRAY(work, int, plan.count), plan.count};
    for (int i = 0; i < plan.count; i++)
        start.items[i] = candidate_at[field_index(&planning->field, plan.spots[i])];
    anneal(spending, start, effort);
    work_release(work, mark);
}

static void create_tasks(struct planning *planning) {
    struct work *work = planning->work;
    int fewest_hits =
        fewest_useful_hits(work, &planning->field, planning->budget, planning->draft.destroyed);
    struct listing listing = list_hits(work, &planning->field, fewest_hits, planning->draft.bombs);
    planning->whole = listing.whole;
    if (planning->budget != NO_BUDGET) {
        reduce_candidates(work, &listing.cover);
        planning->spending =
            task_create(work, cover_compact(work, &listing.cover), planning->budget);
        planning->has_spending = true;
    }
    if (planning->budget == NO_BUDGET || planning->draft.last_gain <= GAIN_NEAR_CLEARING) {
        planning->regions = regions_create(work, &listing.cover);
        planning->has_regions = true;
    }
}

static void count_loners(void *context) {
    struct planning *planning = context;
    planning->bound =
        max_int(planning->bound, estimate_by_loners(planning->work, &planning->field));
}

static void improve(void *context) {
    struct planning *planning = context;
    create_tasks(planning);
    for (int effort = FIRST_EFFORT; !is_finished(planning);
         effort = min_int(2 * effort, LAST_EFFORT)) {
        if (planning->has_spending && planning->has_regions)
            learn_from_regions(planning, effort);
        if (planning->has_spending)
            task_advance(&planning->spending, effort, true);
        else
            regions_advance(&planning->regions, effort);
    }
}

// The tasks' memory is given back before their plan is tidied, as they may have used it all.
static void improve_while_possible(struct planning *planning) {
    struct work *work = planning->work;
    struct spot_list bombs = {NEW_ARRAY(work, struct spot, planning->field.targets.count), 0};
    struct arena_mark mark = work_mark(work);
    work_attempt(work, improve, planning);

    // The draft's bombs are all listed, so the tasks' bounds are no higher than its cost.
    if (planning->whole)
        planning->bound = max_int(planning->bound, task_bound(planning));
    bool improved = task_cost(planning) < draft_cost(planning);
    if (improved && planning->has_spending)
        task_append_plan(&planning->spending, &bombs);
    else if (improved)
        regions_append_plan(&planning->regions, &bombs);
    work_release(work, mark);
    if (improved)
        planning->draft = draft_from(work, &planning->field, bombs);
}

static struct cell_list cells_of(struct work *work, struct spot_list list) {
    struct cell *cells = NEW_ARRAY(work, struct cell, list.count);
    for (int i = 0; i < list.count; i++)
        cells[i] = (struct cell){list.spots[i].x, list.spots[i].y};
    return (struct cell_list){cells, list.count};
}

struct plan_answer bomb_plan(struct work *work, const struct plan_question *question) {
    struct planning planning = {work, field_survey(work, question), .budget = question->budget};
    planning.bound = estimate_by_blasts(work, &planning.field, planning.budget);
    if (planning.budget == NO_BUDGET)
        work_attempt(work, count_loners, &planning);
    planning.draft = draft_greedily(work, &planning.field, planning.budget);
    if (!is_finished(&planning))
        improve_while_possible(&planning);
    return (struct plan_answer){.bombs = cells_of(work, planning.draft.bombs),
                                .unreachable = cells_of(work, planning.field.unreachable),
                                .destroyed = planning.draft.destroyed,
                                .bound = planning.budget == NO_BUDGET
                                             ? planning.bound
                                             : planning.field.targets.count - planning.bound,
                                .optimal = planning.bound == draft_cost(&planning)};
}
