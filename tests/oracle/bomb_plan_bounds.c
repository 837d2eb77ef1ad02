// On small boards annealing finds the best plan, which would hide a bound that is too high. So the
// bounds are tried alone, on random covers where fractional plans are far cheaper than real ones.
#include <limits.h>
#include <math.h>

#include "core/bomb/plan/anneal.h"
#include "core/bomb/plan/cuts.h"
#include "core/bomb/plan/improve.h"
#include "core/bomb/plan/relaxation.h"
#include "core/bomb/plan/search.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

enum { CANDIDATES = 12, PLANS = 1 << CANDIDATES, TARGETS = 40, ILLEGAL = INT_MAX };

struct sample {
    struct task task;
    int hitters[TARGETS]; // a bit for each candidate, as in a plan
    int costs[PLANS];
    int best;
};

static struct list first_numbers(int count) {
    struct list all = {NEW_ARRAY(test_work(), int, count), count};
    for (int i = 0; i < count; i++)
        all.items[i] = i;
    return all;
}

static struct set_cover empty_cover(int candidates, int most_targets) {
    struct list *lists = NEW_ZEROED(test_work(), struct list, candidates);
    for (int candidate = 0; candidate < candidates; candidate++)
        lists[candidate].items = NEW_ARRAY(test_work(), int, most_targets);
    return (struct set_cover){.candidates = {lists, candidates}};
}

// Adds a target that three candidates hit, not all of which need differ.
static void add_target(struct set_cover *cover, int a, int b, int c) {
    for (int candidate = 0; candidate < cover->candidates.count; candidate++) {
        struct list *hits = &cover->candidates.lists[candidate];
        if (candidate == a || candidate == b || candidate == c)
            hits->items[hits->count++] = cover->targets.count;
    }
    cover->targets.count++;
}

static struct set_cover random_cover(struct random *random, int candidates, int targets) {
    struct set_cover cover = empty_cover(candidates, targets);
    for (int target = 0; target < targets; target++) {
        int second = random_below(random, candidates);
        add_target(&cover, target % candidates, second, random_below(random, candidates));
    }
    cover_list_targets(test_work(), &cover);
    return cover;
}

static struct sample *random_sample(struct random *random) {
    struct sample *sample = NEW_ZEROED(test_work(), struct sample, 1);
    struct set_cover cover = random_cover(random, CANDIDATES, TARGETS);
    for (int target = 0; target < TARGETS; target++)
        for (int i = 0; i < cover.targets.lists[target].count; i++)
            sample->hitters[target] |= 1 << cover.targets.lists[target].items[i];
    int budget = random_below(random, 2) ? random_between(random, 1, 6) : NO_BUDGET;
    sample->task = task_create(test_work(), cover, budget);

    sample->best = ILLEGAL;
    for (int plan = 0; plan < PLANS; plan++) {
        int bombs = __builtin_popcount((unsigned)plan);
        int missed = 0;
        for (int target = 0; target < TARGETS; target++)
            missed += !(plan & sample->hitters[target]);
        bool legal = budget == NO_BUDGET ? missed == 0 : bombs <= budget;
        sample->costs[plan] = !legal ? ILLEGAL : budget == NO_BUDGET ? bombs : missed;
        sample->best = min_int(sample->best, sample->costs[plan]);
    }
    return sample;
}

Test(plan_bounds, prices_never_rule_out_a_best_plan) {
    int tight = 0;
    int ruled_out = 0;
    for (int seed = 0; seed < 200; seed++, reset_test_work()) {
        struct random random = {seed};
        struct sample *sample = random_sample(&random);
        sample->task.cost = sample->best + 1;
        relax(&sample->task, 1 + seed);
        cr_assert_leq(sample->task.bound, sample->best);
        tight += sample->task.bound == sample->best;
        struct list hopefuls = relaxation_survivors(&sample->task);
        int allowed = 0;
        for (int i = 0; i < hopefuls.count; i++)
            allowed |= 1 << hopefuls.items[i];
        for (int plan = 0; plan < PLANS; plan++)
            check(sample->costs[plan] > sample->best || !(plan & ~allowed), seed);
        ruled_out += CANDIDATES - hopefuls.count;
    }
    cr_assert(tight > 30 && ruled_out > 30, "%d, %d", tight, ruled_out);
}

static bool meets_every_row(const struct sample *sample, const struct program *program, int plan) {
    int values[CANDIDATES + TARGETS];
    int count = 0;
    for (; count < CANDIDATES; count++)
        values[count] = plan >> count & 1;
    for (int target = 0; target < TARGETS; target++)
        if (__builtin_popcount((unsigned)sample->hitters[target]) > 1)
            values[count++] = !(plan & sample->hitters[target]);
    for (const struct row *row = program->rows; row < program->rows + program->row_count; row++) {
        int sum = 0;
        for (int i = 0; i < row->count; i++)
            sum += row->terms[i].factor * values[row->terms[i].index];
        if (sum < row->least)
            return false;
    }
    return true;
}

// As rounding errors would in time.
static void spoil_inverse(struct basis *basis) {
    for (int row = 0; row < basis->program->row_count; row++)
        for (int slot = 0; slot < basis->program->row_count; slot++)
            basis->inverse[row][slot] *= 1.01;
}

Test(plan_bounds, cuts_spare_every_plan_and_the_simplex_proves_its_objective) {
    int cuts = 0;
    for (int seed = 0; seed < 100; seed++, reset_test_work()) {
        struct random random = {seed};
        struct sample *sample = random_sample(&random);
        struct program *program = program_create(&sample->task, first_numbers(CANDIDATES));
        struct simplex simplex = simplex_create(test_work(), program);
        for (int pass = 0; pass < 4; pass++) {
            cr_assert_eq(simplex_solve(&simplex, TARGETS, INT64_MAX), SIMPLEX_OPTIMAL);
            int64_t reduced_costs[CANDIDATES + TARGETS];
            double bound =
                (double)program_bound(program, simplex.prices, reduced_costs) / EXACT_ONE;
            cr_assert(bound <= sample->best && fabs(bound - simplex.objective) < 0.01);
            remove_slack_cuts(&simplex);
            int added = add_cuts(&simplex, &random);
            cuts += added;
            if (added > 0 && pass == 1)
                spoil_inverse(&simplex.basis);
        }
        for (int plan = 0; plan < PLANS; plan++)
            check(sample->costs[plan] == ILLEGAL || meets_every_row(sample, program, plan), seed);
    }
    cr_assert_gt(cuts, 500);
}

Test(plan_bounds, the_search_finds_a_best_plan_when_only_such_a_plan_will_do) {
    for (int seed = 0; seed < 400; seed++, reset_test_work()) {
        struct random random = {seed};
        struct sample *sample = random_sample(&random);
        struct task *task = &sample->task;
        task->cost = sample->best + 1;
        struct search *search = search_create(task, first_numbers(CANDIDATES));
        while (!task_is_solved(task)) {
            search_run(search, 1);
            check(task->bound <= sample->best, seed);
        }
        int plan = 0;
        for (int i = 0; i < task->plan.count; i++)
            plan |= 1 << task->plan.items[i];
        cr_assert(task->cost == sample->best && sample->costs[plan] == sample->best);
    }
}

// These covers are large enough for the first dive to miss the best plan now and then.
Test(plan_bounds, the_search_matches_long_annealing) {
    for (int seed = 0; seed < 12; seed++, reset_test_work()) {
        struct random random = {seed};
        struct task task = task_create(test_work(), random_cover(&random, 40, 200), NO_BUDGET);
        anneal(&task, task.plan, 2000);
        int annealed = task.cost++;
        search_run(search_create(&task, first_numbers(40)), INT32_MAX);
        check(task_is_solved(&task) && task.cost <= annealed, seed);
    }
}

// The most cards of a three-feature game of Set that hold no set is 9, so it takes 18 of the 27 to
// meet every set. A third of each card would do, and no few cuts close that gap.
Test(plan_bounds, branching_proves_that_18_points_meet_every_line_of_a_cube) {
    enum { POINTS = 27 };
    struct set_cover cover = empty_cover(POINTS, POINTS);
    for (int a = 0; a < POINTS; a++) {
        for (int b = a + 1; b < POINTS; b++) {
            int c = 0;
            for (int place = 1; place < POINTS; place *= 3)
                c += 2 * (a / place + b / place) % 3 * place;
            if (c > b)
                add_target(&cover, a, b, c);
        }
    }
    cover_list_targets(test_work(), &cover);
    struct task task = task_create(test_work(), cover, NO_BUDGET);
    while (!task_is_solved(&task))
        task_advance(&task, 1000, true);
    cr_assert_eq(task.bound, 18);
}
