#include "core/bomb/plan/program.h"

#include <string.h>

enum { SPARE_ROWS = 64, TERMS_PER_CUT = 64 }; // room for cuts: on average, not for each

void program_add_row(struct program *program, struct row row) {
    struct row_term *terms = program->terms + program->term_count;
    memcpy(terms, row.terms, (size_t)row.count * sizeof *terms);
    program->rows[program->row_count++] = (struct row){terms, row.count, row.least};
    program->term_count += row.count;
}

void program_remove_row(struct program *program, int index) {
    struct row row = program->rows[index];
    size_t later = (size_t)(program->terms + program->term_count - (row.terms + row.count));
    memmove(row.terms, row.terms + row.count, later * sizeof *row.terms);
    program->term_count -= row.count;
    program->row_count--;
    for (int i = index; i < program->row_count; i++) {
        program->rows[i] = program->rows[i + 1];
        program->rows[i].terms -= row.count;
    }
}

// Each target is hit or, under a budget, missed at a cost. Under a budget, a target with at most
// one candidate needs no row.
static void add_target(struct program *program, struct row row, int budget) {
    if (budget != NO_BUDGET && row.count < 2) {
        program->fixed_cost++;
        if (row.count == 1)
            program->costs[row.terms[0].index]--;
        return;
    }
    if (budget != NO_BUDGET) {
        program->costs[program->variable_count] = 1;
        row.terms[row.count++] = (struct row_term){program->variable_count++, 1};
    }
    program_add_row(program, row);
}

static struct program *allocate(struct work *work, struct list candidates, int rows, int terms) {
    struct program *program = NEW_ZEROED(work, struct program, 1);
    int most_variables = candidates.count + rows;
    program->bombs = candidates;
    program->variable_count = candidates.count;
    program->costs = NEW_ZEROED(work, int, most_variables);
    program->lows = NEW_ZEROED(work, int, most_variables);
    program->highs = NEW_ARRAY(work, int, most_variables);
    for (int variable = 0; variable < most_variables; variable++)
        program->highs[variable] = 1;
    program->most_rows = min_int(MOST_ROWS, 2 * rows + SPARE_ROWS);
    program->most_terms = terms + most_variables + (program->most_rows - rows) * TERMS_PER_CUT;
    program->rows = NEW_ARRAY(work, struct row, program->most_rows);
    program->terms = NEW_ARRAY(work, struct row_term, program->most_terms);
    return program;
}

struct program *program_create(const struct task *task, struct list candidates) {
    if (candidates.count >= HEAVIEST_ROW)
        return NULL;
    struct work *work = task->work;
    struct adjacency targets = task->cover.targets;
    int *variables = NEW_UNSET(work, int, task->cover.candidates.count);
    int *hitters = NEW_ZEROED(work, int, targets.count);
    int rows = task->budget == NO_BUDGET ? targets.count : 1;
    int terms = 0;
    for (int variable = 0; variable < candidates.count; variable++) {
        variables[candidates.items[variable]] = variable;
        struct list hits = task->cover.candidates.lists[candidates.items[variable]];
        for (int i = 0; i < hits.count; i++)
            rows += ++hitters[hits.items[i]] == 2 && task->budget != NO_BUDGET;
        terms += hits.count;
        work_spend(work, hits.count);
    }
    if (rows > MOST_ROWS * 3 / 4)
        return NULL;

    struct program *program = allocate(work, candidates, rows, terms);
    struct row_term *scratch = NEW_ARRAY(work, struct row_term, candidates.count + 1);
    for (int target = 0; target < targets.count; target++) {
        struct row row = {scratch, .least = 1};
        for (int i = 0; i < targets.lists[target].count; i++)
            if (variables[targets.lists[target].items[i]] >= 0)
                scratch[row.count++] =
                    (struct row_term){variables[targets.lists[target].items[i]], 1};
        add_target(program, row, task->budget);
        work_spend(work, targets.lists[target].count);
    }
    for (int variable = 0; variable < candidates.count; variable++) {
        program->costs[variable] += task->budget == NO_BUDGET;
        scratch[variable] = (struct row_term){variable, -1};
    }
    if (task->budget != NO_BUDGET)
        program_add_row(program, (struct row){scratch, candidates.count,
                                              -min_int(task->budget, candidates.count)});
    program->own_rows = program->row_count;
    return program;
}

int64_t program_bound(const struct program *program, const double *prices, int64_t *reduced_costs) {
    int64_t bound = (int64_t)program->fixed_cost * EXACT_ONE;
    for (int variable = 0; variable < program->variable_count; variable++)
        reduced_costs[variable] = (int64_t)program->costs[variable] * EXACT_ONE;
    for (int index = 0; index < program->row_count; index++) {
        if (!(prices[index] > 0 && prices[index] <= HIGHEST_PRICE))
            continue;
        int64_t price = (int64_t)(prices[index] * EXACT_ONE);
        struct row row = program->rows[index];
        bound += price * row.least;
        for (int i = 0; i < row.count; i++)
            reduced_costs[row.terms[i].index] -= price * row.terms[i].factor;
    }
    for (int variable = 0; variable < program->variable_count; variable++) {
        int64_t cost = reduced_costs[variable];
        bound += cost * (cost > 0 ? program->lows : program->highs)[variable];
    }
    return bound;
}
