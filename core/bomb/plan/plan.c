#include "core/bomb/plan/plan.h"

#include "core/bomb/plan/anneal.h"
#include "core/bomb/plan/estimate.h"
#include "core/bomb/plan/greedy_plan.h"
#include "core/bomb/plan/improve.h"
#include "core/bomb/plan/listing.h"
#include "core/bomb/plan/reduce.h"
#include "core/bomb/plan/regions.h"

enum {
    FIRST_EFFORT = 16,
    LAST_EFFORT = 1 << 24, // repeated from there on
    // If the last greedy bomb gains no more than this, the budget may be nearly enough to hit
    // everything.
    GAIN_NEAR_CLEARING = 2,
};

// A cost is the bombs used or, with a budget, the targets in reach that are missed.
struct planning {
    struct work *work;
    struct hit_index hit_index;
    int budget;
    struct greedy_plan greedy;
    int bound;  // on the cost
    bool whole; // the tasks' bounds hold for the board

    bool has_regions, has_budgeted;
    struct regions regions; // for hitting everything
    struct task budgeted;   // for the budget
};

static int greedy_cost(const struct planning *planning) {
    return planning->budget == NO_BUDGET
               ? planning->greedy.bombs.count
               : planning->hit_index.targets.count - planning->greedy.destroyed;
}

static int unlisted_targets(const struct planning *planning) {
    return planning->hit_index.targets.count - planning->budgeted.cover.targets.count;
}

static int task_cost(const struct planning *planning) {
    if (planning->has_budgeted)
        return planning->budgeted.cost + unlisted_targets(planning);
    return planning->has_regions ? regions_cost(&planning->regions) : INT32_MAX;
}

static int task_bound(const struct planning *planning) {
    if (planning->has_budgeted)
        return planning->budgeted.bound + unlisted_targets(planning);
    return planning->has_regions ? regions_bound(&planning->regions) : 0;
}

static bool is_finished(const struct planning *planning) {
    return min_int(greedy_cost(planning), task_cost(planning)) <=
           max_int(planning->bound, task_bound(planning));
}

// Hitting every target is much the easier problem, and helps when the budget is nearly enough for
// it. Each bomb short misses at least one target, and the full plan less its weakest bombs is a
// good start.
static void learn_from_regions(struct planning *planning, int effort) {
    struct work *work = planning->work;
    struct task *budgeted = &planning->budgeted;
    struct regions *regions = &planning->regions;
    if (budgeted->bound > 0 && regions_cost(regions) - planning->budget <= budgeted->bound)
        return;
    regions_advance(regions, effort);
    task_raise_bound(budgeted, (int64_t)(regions_bound(regions) - planning->budget) * EXACT_ONE);

    struct arena_mark mark = work_mark(work);
    struct packed_cells plan = {NEW_ARRAY(work, struct packed_cell, regions_cost(regions)), 0};
    regions_append_plan(regions, &plan);
    int *candidate_at = NEW_UNSET(work, int, grid_area(planning->hit_index.grid));
    for (int candidate = 0; candidate < budgeted->cover.candidates.count; candidate++)
        candidate_at[cell_number(&planning->hit_index, budgeted->cover.cells[candidate])] =
            candidate;
    struct list start = {NEW_ARRAY(work, int, plan.count), plan.count};
    for (int i = 0; i < plan.count; i++)
        start.items[i] = candidate_at[cell_number(&planning->hit_index, plan.cells[i])];
    anneal(budgeted, start, effort);
    work_release(work, mark);
}

static void create_tasks(struct planning *planning) {
    struct work *work = planning->work;
    int fewest_hits = fewest_useful_hits(work, &planning->hit_index, planning->budget,
                                         planning->greedy.destroyed);
    struct listing listing =
        list_hits(work, &planning->hit_index, fewest_hits, planning->greedy.bombs);
    planning->whole = listing.whole;
    if (planning->budget != NO_BUDGET) {
        reduce_candidates(work, &listing.cover);
        planning->budgeted =
            task_create(work, cover_compact(work, &listing.cover), planning->budget);
        planning->has_budgeted = true;
    }
    if (planning->budget == NO_BUDGET || planning->greedy.last_gain <= GAIN_NEAR_CLEARING) {
        planning->regions = regions_create(work, &listing.cover);
        planning->has_regions = true;
    }
}

static void bound_by_packing(void *context) {
    struct planning *planning = context;
    planning->bound =
        max_int(planning->bound, estimate_by_packing(planning->work, &planning->hit_index));
}

static void improve(void *context) {
    struct planning *planning = context;
    create_tasks(planning);
    for (int effort = FIRST_EFFORT; !is_finished(planning);
         effort = min_int(2 * effort, LAST_EFFORT)) {
        if (planning->has_budgeted && planning->has_regions)
            learn_from_regions(planning, effort);
        if (planning->has_budgeted)
            task_advance(&planning->budgeted, effort, true);
        else
            regions_advance(&planning->regions, effort);
    }
}

// The tasks' memory is given back before their plan is tidied, as they may have used it all.
static void improve_while_possible(struct planning *planning) {
    struct work *work = planning->work;
    struct packed_cells bombs = {
        NEW_ARRAY(work, struct packed_cell, planning->hit_index.targets.count), 0};
    struct arena_mark mark = work_mark(work);
    work_attempt(work, improve, planning);

    // The greedy plan's bombs are all listed, so the tasks' bounds are no higher than its cost.
    if (planning->whole)
        planning->bound = max_int(planning->bound, task_bound(planning));
    bool improved = task_cost(planning) < greedy_cost(planning);
    if (improved && planning->has_budgeted)
        task_append_plan(&planning->budgeted, &bombs);
    else if (improved)
        regions_append_plan(&planning->regions, &bombs);
    work_release(work, mark);
    if (improved)
        planning->greedy = prune_plan(work, &planning->hit_index, bombs);
}

static struct cell_list cells_of(struct work *work, struct packed_cells list) {
    struct cell *cells = NEW_ARRAY(work, struct cell, list.count);
    for (int i = 0; i < list.count; i++)
        cells[i] = (struct cell){list.cells[i].x, list.cells[i].y};
    return (struct cell_list){cells, list.count};
}

struct plan_answer bomb_plan(struct work *work, const struct plan_question *question) {
    struct planning planning = {work, hit_index_create(work, question), .budget = question->budget};
    planning.bound = estimate_by_blasts(work, &planning.hit_index, planning.budget);
    if (planning.budget == NO_BUDGET)
        work_attempt(work, bound_by_packing, &planning);
    planning.greedy = plan_greedily(work, &planning.hit_index, planning.budget);
    if (!is_finished(&planning))
        improve_while_possible(&planning);
    return (struct plan_answer){.bombs = cells_of(work, planning.greedy.bombs),
                                .unreachable = cells_of(work, planning.hit_index.unreachable),
                                .destroyed = planning.greedy.destroyed,
                                .bound = planning.budget == NO_BUDGET
                                             ? planning.bound
                                             : planning.hit_index.targets.count - planning.bound,
                                .optimal = planning.bound == greedy_cost(&planning)};
}
