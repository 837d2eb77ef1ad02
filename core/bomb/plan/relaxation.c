// With prices from 0 to 1, no plan costs less than
//     sum of prices - sum over candidates of max(0, worth - fee) - fee * budget,
// where a candidate's worth is the sum of its targets' prices. The fee for a bomb is 1 when bombs
// are the cost, and anything from 0 up under a budget.
//
// The prices come from the primal-dual hybrid gradient method with diagonal steps, which moves them
// and a fractional plan by turns.
#include "core/bomb/plan/relaxation.h"

#include <math.h>

enum { FEE_ROUNDS = 3 }; // of Newton's method, which starts from the last step's fee

struct relaxation {
    int *prices;
    int64_t *worths;
    float *shares, *leads; // the fractional plan, and that plan one step further on
    int64_t fee, bound;    // of these prices
};

static float clamp_share(float share) {
    share = share > 0 ? share : 0;
    return share < 1 ? share : 1;
}

static struct relaxation *create(const struct task *task) {
    struct work *work = task->work;
    struct relaxation *relaxation = NEW_ZEROED(work, struct relaxation, 1);
    relaxation->prices = NEW_ZEROED(work, int, task->cover.targets.count);
    relaxation->worths = NEW_ZEROED(work, int64_t, task->cover.candidates.count);
    relaxation->shares = NEW_ZEROED(work, float, task->cover.candidates.count);
    relaxation->leads = NEW_ZEROED(work, float, task->cover.candidates.count);
    relaxation->fee = EXACT_ONE;
    return relaxation;
}

// Gives the sum of the new prices.
static int64_t move_prices(const struct task *task) {
    struct relaxation *relaxation = task->relaxation;
    int64_t sum = 0;
    for (int target = 0; target < task->cover.targets.count; target++) {
        struct list hitters = task->cover.targets.lists[target];
        float lack = 1;
        for (int i = 0; i < hitters.count; i++)
            lack -= relaxation->leads[hitters.items[i]];
        int *price = &relaxation->prices[target];
        *price = clamp_int(*price + (int)(lack / (float)hitters.count * EXACT_ONE), 0, EXACT_ONE);
        sum += *price;
        work_spend(task->work, hitters.count);
    }
    return sum;
}

static void add_up_worths(const struct task *task) {
    for (int candidate = 0; candidate < task->cover.candidates.count; candidate++) {
        struct list hits = task->cover.candidates.lists[candidate];
        int64_t worth = 0;
        for (int i = 0; i < hits.count; i++)
            worth += task->relaxation->prices[hits.items[i]];
        task->relaxation->worths[candidate] = worth;
        work_spend(task->work, hits.count);
    }
}

static float step_size(const struct task *task, int candidate) {
    return 1.0F / EXACT_ONE / (float)task->cover.candidates.lists[candidate].count;
}

static float next_share(const struct task *task, int candidate) {
    const struct relaxation *relaxation = task->relaxation;
    float profit = (float)(relaxation->worths[candidate] - relaxation->fee);
    return clamp_share(relaxation->shares[candidate] + profit * step_size(task, candidate));
}

// Seeks the fee at which the next shares add up to the budget.
static void move_fee(const struct task *task) {
    struct relaxation *relaxation = task->relaxation;
    for (int round = 0; round < FEE_ROUNDS; round++) {
        double excess = -task->budget;
        double slope = 0;
        for (int candidate = 0; candidate < task->cover.candidates.count; candidate++) {
            float share = next_share(task, candidate);
            excess += share;
            slope += (float)((share > 0) & (share < 1)) * step_size(task, candidate);
        }
        // Where the sum is flat, the step is held to a part of the fee.
        double longest = (double)(relaxation->fee + EXACT_ONE) / 4;
        double step = fabs(excess) < slope * longest ? fabs(excess) / slope : longest;
        relaxation->fee += (int64_t)(excess > 0 ? step : excess < 0 ? -step : 0);
        relaxation->fee = relaxation->fee > 0 ? relaxation->fee : 0;
        work_spend(task->work, task->cover.candidates.count);
    }
}

// Gives the sum of the profits.
static int64_t move_shares(const struct task *task) {
    struct relaxation *relaxation = task->relaxation;
    int64_t sum = 0;
    for (int candidate = 0; candidate < task->cover.candidates.count; candidate++) {
        float share = next_share(task, candidate);
        relaxation->leads[candidate] = 2 * share - relaxation->shares[candidate];
        relaxation->shares[candidate] = share;
        int64_t profit = relaxation->worths[candidate] - relaxation->fee;
        sum += profit > 0 ? profit : 0;
    }
    work_spend(task->work, task->cover.candidates.count);
    return sum;
}

void relax(struct task *task, int steps) {
    if (!task->relaxation)
        task->relaxation = create(task);
    struct relaxation *relaxation = task->relaxation;
    for (int step = 0; step < steps && !task_is_solved(task); step++) {
        int64_t prices = move_prices(task);
        add_up_worths(task);
        if (task->budget != NO_BUDGET)
            move_fee(task);
        int64_t fees = task->budget == NO_BUDGET ? 0 : relaxation->fee * task->budget;
        relaxation->bound = prices - move_shares(task) - fees;
        task_raise_bound(task, relaxation->bound);
    }
}

struct list relaxation_survivors(const struct task *task) {
    const struct relaxation *relaxation = task->relaxation;
    struct list hopefuls = {NEW_ARRAY(task->work, int, task->cover.candidates.count), 0};
    for (int candidate = 0; candidate < task->cover.candidates.count; candidate++) {
        int64_t loss = relaxation->fee - relaxation->worths[candidate];
        if (!task_rules_out(task, relaxation->bound + (loss > 0 ? loss : 0)))
            hopefuls.items[hopefuls.count++] = candidate;
    }
    return hopefuls;
}

struct list relaxation_rounded(const struct task *task) {
    struct list favourites = {NEW_ARRAY(task->work, int, task->cover.candidates.count), 0};
    for (int candidate = 0; candidate < task->cover.candidates.count; candidate++)
        if (2 * task->relaxation->shares[candidate] > 1)
            favourites.items[favourites.count++] = candidate;
    return favourites;
}
