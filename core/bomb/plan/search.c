#include "core/bomb/plan/search.h"

#include <math.h>

#include "core/bomb/plan/anneal.h"
#include "core/bomb/plan/cuts.h"

// Cutting stops after rounds that close less than this share of the gap.
static const double ROOT_STALL = 0.01, NODE_STALL = 0.1;
// Covers what the simplex's perturbed objective may be above the true one.
static const double CUTOFF_MARGIN = 0.02;

enum { NONE = -1, PIVOTS_PER_ROW = 10, ROUNDING_SWEEPS = 4, ROOT_STALLS = 5, NODE_STALLS = 1 };

struct choice {
    int variable;
    bool is_open;  // its other value is yet to be tried
    int64_t bound; // on both
    double objective, value;
};

struct search {
    struct task *task;
    struct program *program;
    struct simplex simplex;
    int64_t *reduced_costs;
    struct choice *trail; // the variables that are fixed, in order
    int trail_count, depth;
    struct list rounded;
    int rounds, stalls; // of cuts at this node
    double last_objective;
    int nodes;
    struct history {
        double sum[2];
        int count[2];
    } * history, overall;
    struct choice branched;
    bool fresh;
};

struct search *search_create(struct task *task, struct list candidates) {
    struct work *work = task->work;
    struct program *program = program_create(task, candidates);
    if (!program)
        return NULL;
    struct search *search = NEW_ZEROED(work, struct search, 1);
    search->task = task;
    search->program = program;
    search->simplex = simplex_create(work, program);
    search->reduced_costs = NEW_ARRAY(work, int64_t, program->variable_count);
    search->trail = NEW_ARRAY(work, struct choice, program->variable_count);
    search->history = NEW_ZEROED(work, struct history, program->variable_count);
    search->rounded.items = NEW_ARRAY(work, int, candidates.count);
    return search;
}

static bool is_free(const struct program *program, int variable) {
    return program->lows[variable] < program->highs[variable];
}

static void fix(struct search *search, struct choice choice, int value) {
    search->program->lows[choice.variable] = search->program->highs[choice.variable] = value;
    search->trail[search->trail_count++] = choice;
    if (choice.is_open) {
        search->branched = choice;
        search->fresh = true;
    }
}

static void backtrack(struct search *search) {
    struct program *program = search->program;
    search->rounds = search->stalls = 0;
    while (search->trail_count > 0) {
        struct choice choice = search->trail[--search->trail_count];
        int value = program->lows[choice.variable];
        program->lows[choice.variable] = 0;
        program->highs[choice.variable] = 1;
        if (choice.is_open && !task_rules_out(search->task, choice.bound)) {
            choice.is_open = false;
            fix(search, choice, !value);
            search->branched = choice;
            search->fresh = true;
            return;
        }
    }
    search->task->bound = search->task->cost;
}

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
            fix(search, (struct choice){.variable = variable}, cost < 0);
    }
}

static void round_to_plan(struct search *search) {
    const struct program *program = search->program;
    search->rounded.count = 0;
    for (int variable = 0; variable < program->bombs.count; variable++)
        if (is_free(program, variable) ? 2 * search->simplex.values[variable] > 1
                                       : program->lows[variable])
            search->rounded.items[search->rounded.count++] = program->bombs.items[variable];
    anneal(search->task, search->rounded, ROUNDING_SWEEPS, GENTLE);
}

static double expected(const struct search *search, int variable, int way) {
    const struct history *own = &search->history[variable];
    double usual = (search->overall.sum[way] + 1) / (search->overall.count[way] + 1);
    return (own->sum[way] + usual) / (own->count[way] + 1);
}

static int choose_variable(const struct search *search) {
    int best = NONE;
    double highest = -1;
    for (int variable = 0; variable < search->program->bombs.count; variable++) {
        double value = search->simplex.values[variable];
        double score = fmax(0, value * (1 - value)) * expected(search, variable, 0) *
                       expected(search, variable, 1);
        if (is_free(search->program, variable) && (best == NONE || score > highest)) {
            highest = score;
            best = variable;
        }
    }
    return best;
}

static bool cut(struct search *search) {
    struct simplex *simplex = &search->simplex;
    bool at_root = search->nodes == 0;
    double gap = search->task->cost - 1 - simplex->objective;
    double gain = simplex->objective - search->last_objective;
    search->last_objective = simplex->objective;
    if (search->rounds++ > 0)
        search->stalls = gain < gap * (at_root ? ROOT_STALL : NODE_STALL) ? search->stalls + 1 : 0;
    remove_slack_cuts(simplex);
    if (search->stalls >= (at_root ? ROOT_STALLS : NODE_STALLS))
        return false;
    return add_cuts(simplex, &search->task->random) > 0;
}

static void step(struct search *search) {
    struct task *task = search->task;
    struct simplex *simplex = &search->simplex;
    enum simplex_outcome outcome = simplex_solve(simplex, task->cost - 1 + CUTOFF_MARGIN,
                                                 PIVOTS_PER_ROW * search->program->row_count);
    int64_t bound = program_bound(search->program, simplex->prices, search->reduced_costs);
    if (search->fresh) {
        int v = search->branched.variable, way = search->program->lows[v];
        double g = fmax(0, (double)bound / EXACT_ONE - (double)search->branched.bound / EXACT_ONE);
        g = fmin(g, 1) / fmax(0.05, fabs(way - search->branched.value));
        search->history[v].sum[way] += g;
        search->history[v].count[way]++;
        search->overall.sum[way] += g;
        search->overall.count[way]++;
        search->fresh = false;
    }
    raise_bound(search, bound);
    if (!task_rules_out(task, bound)) {
        fix_by_reduced_cost(search, bound);
        round_to_plan(search);
    }
    if (task_rules_out(task, bound)) {
        backtrack(search);
        return;
    }
    if (outcome == SIMPLEX_OPTIMAL && cut(search))
        return;
    int variable = choose_variable(search);
    search->rounds = search->stalls = 0;
    search->nodes++;
    if (variable == NONE)
        backtrack(search);
    else
        fix(search,
            (struct choice){variable, true, bound, simplex->objective, simplex->values[variable]},
            1);
}

void search_run(struct search *search, int64_t steps) {
    int64_t until = search->simplex.basis.steps + steps;
    while (!task_is_solved(search->task) && search->simplex.basis.steps < until)
        step(search);
}
