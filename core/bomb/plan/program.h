// A task as an integer program: variables of 0 or 1, least cost, and rows "sum >= least".
#pragma once

#include "core/bomb/plan/task.h"

// With these limits, and prices up to HIGHEST_PRICE, a bound fits in 64 bits.
enum { MOST_ROWS = 1 << 11, HEAVIEST_ROW = 1 << 14, HIGHEST_PRICE = 1 << 12 };

struct row_term {
    int index, factor;
};

struct row {
    struct row_term *terms;
    int count, least;
};

struct program {
    int variable_count;
    struct list bombs; // the first variables place these candidates; the rest miss a target each
    int *costs;
    int fixed_cost;
    int *lows, *highs; // of the variables, in the part of the search at hand

    struct row *rows; // the task's own, and then cuts
    int row_count, own_rows, most_rows;
    struct row_term *terms; // of all the rows, in order
    int term_count, most_terms;
};

// The program over some of the candidates, or NULL if it would be too large.
struct program *program_create(const struct task *task, struct list candidates);

static inline bool program_has_room(const struct program *program, int terms) {
    return program->row_count < program->most_rows &&
           program->term_count + terms <= program->most_terms;
}

// Copies a row into the program, which must have room for it.
void program_add_row(struct program *program, struct row row);

// The rows after it move up.
void program_remove_row(struct program *program, int index);

// The exact bound (see EXACT_ONE) that any prices for the rows give between `lows` and `highs`.
// Moving a variable off its cheaper end adds the size of its `reduced_costs` entry.
int64_t program_bound(const struct program *program, const double *prices, int64_t *reduced_costs);
