#include "core/bomb/plan/search.h"

#include <math.h>

#include "core/bomb/plan/anneal.h"
#include "core/bomb/plan/cuts.h"

// Cutting stops after so many rounds in a row that close less than this share of the gap. It goes
// on longer at the root, where it serves the whole tree.
static const struct patience {
    int rounds;
    double share;
} AT_ROOT = {3, 0.02}, BELOW_ROOT = {1, 0.05};

enum { NONE = -1, ROUNDING_SWEEPS = 8 };

struct fixing {
    int variable;
    bool is_open;  // a branch, whose other value is yet to be tried
    int64_t bound; // on both values of a branch
};

struct search {
    struct task *task;
    struct program *program;
    struct simplex simplex;
    int64_t *reduced_costs;
    struct fixing *trail; // in the order made
    int trail_count;
    bool has_branched;
    int idle_rounds;       // of cuts at this node
    double last_objective; // likewise
    struct list rounded;   // scratch
};

struct search *search_create(struct task *task, struct list candidates) {
    struct work *work = task->work;
    struct program *program = program_create(task, candidates);
    if (!program)
        return NULL;
    struct search *search = NEW_ARRAY(work, struct search, 1);
    *search =
        (struct search){task, program, simplex_create(work, program), .last_objective = -INFINITY};
    search->reduced_costs = NEW_ARRAY(work, int64_t, program->variable_count);
    search->trail = NEW_ARRAY(work, struct fixing, program->variable_count);
    search->rounded.items = NEW_ARRAY(work, int, candidates.count);
    return search;
}

static bool is_free(const struct program *program, int variable) {
    return program->lows[variable] < program->highs[variable];
}

static void fix(struct search *search, struct fixing fixing, int value) {
    search->program->lows[fixing.variable] = search->program->highs[fixing.variable] = value;
    search->trail[search->trail_count++] = fixing;
}

static void enter_node(struct search *search, struct fixing fixing, int value) {
    fix(search, fixing, value);
    search->has_branched = true;
    search->last_objective = -INFINITY;
}

// A branch first places its bomb, and then forbids it.
static void backtrack(struct search *search) {
    while (search->trail_count > 0) {
        struct fixing fixing = search->trail[--search->trail_count];
        search->program->lows[fixing.variable] = 0;
        search->program->highs[fixing.variable] = 1;
        if (fixing.is_open && !task_rules_out(search->task, fixing.bound)) {
            enter_node(search, (struct fixing){.variable = fixing.variable}, 0);
            return;
        }
    }
    search->task->bound = search->task->cost;
}

// A better plan lies under this node or under an open branch.
static void raise_bound(struct search *search, int64_t bound) {
    for (int i = 0; i < search->trail_count; i++)
        if (search->trail[i].is_open && search->trail[i].bound < bound)
            bound = search->trail[i].bound;
    task_raise_bound(search->task, bound);
}

static void fix_by_reduced_cost(struct search *search, int64_t bound) {
    for (int variable = 0; variable < search->program->variable_count; variable++) {
        int64_t cost = search->reduced_costs[variable];
        if (is_free(search->program, variable) && task_rules_out(search->task, bound + llabs(cost)))
            fix(search, (struct fixing){.variable = variable}, cost < 0);
    }
}

// Rounds the node's fractional plan and anneals it. At a leaf, this is what tries the leaf's plan.
static void round_to_plan(struct search *search) {
    const struct program *program = search->program;
    search->rounded.count = 0;
    for (int variable = 0; variable < program->bombs.count; variable++)
        if (is_free(program, variable) ? 2 * search->simplex.values[variable] > 1
                                       : program->lows[variable])
            search->rounded.items[search->rounded.count++] = program->bombs.items[variable];
    anneal(search->task, search->rounded, ROUNDING_SWEEPS);
}

static bool cut_further(struct search *search) {
    struct simplex *simplex = &search->simplex;
    struct patience patience = search->has_branched ? BELOW_ROOT : AT_ROOT;
    double gap = search->task->cost - 1 - simplex->objective;
    bool was_idle = simplex->objective - search->last_objective <= patience.share * fabs(gap);
    search->idle_rounds = was_idle ? search->idle_rounds + 1 : 0;
    search->last_objective = simplex->objective;
    remove_slack_cuts(simplex);
    return search->idle_rounds < patience.rounds && add_cuts(simplex, &search->task->random) > 0;
}

// The free bomb whose share is about three quarters: likely right, yet costly to forbid.
static int choose_branch(const struct search *search) {
    const struct program *program = search->program;
    int best = NONE;
    double highest = 0;
    for (int variable = 0; variable < program->bombs.count; variable++) {
        double value = search->simplex.values[variable];
        double score = value * value * value * (1 - value);
        if (is_free(program, variable) && (best == NONE || score > highest)) {
            highest = score;
            best = variable;
        }
    }
    return best;
}

static void step(struct search *search, int64_t until) {
    struct task *task = search->task;
    struct simplex *simplex = &search->simplex;
    enum simplex_outcome outcome = simplex_solve(simplex, task->cost - 1, until);
    int64_t bound = program_bound(search->program, simplex->prices, search->reduced_costs);
    raise_bound(search, bound);
    if (!task_rules_out(task, bound)) {
        if (outcome == SIMPLEX_UNFINISHED)
            return;
        fix_by_reduced_cost(search, bound);
        round_to_plan(search);
    }
    if (task_rules_out(task, bound)) {
        backtrack(search);
    } else if (outcome != SIMPLEX_OPTIMAL || !cut_further(search)) {
        int variable = choose_branch(search);
        if (variable == NONE)
            backtrack(search);
        else
            enter_node(search, (struct fixing){variable, true, bound}, 1);
    }
}

void search_run(struct search *search, int64_t steps) {
    int64_t until = search->simplex.basis.steps + steps;
    while (!task_is_solved(search->task) && search->simplex.basis.steps < until)
        step(search, until);
}
