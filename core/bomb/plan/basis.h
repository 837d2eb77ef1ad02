// A simplex basis, with its inverse written out. Each row has a surplus variable, numbered after
// the program's own: sum - surplus = least. The basic variables sit in slots, one for each row.
#pragma once

#include "core/bomb/plan/program.h"

enum { NOT_BASIC = -1 };

struct basis {
    struct work *work;
    struct program *program;
    int *variables;   // by slot
    int *slots;       // by variable, or NOT_BASIC
    double **inverse; // by row, then by slot
    double *weights;  // by slot: its squared length in the inverse, for steepest-edge pricing
    int64_t steps;    // the work done so far

    struct row_term *column_terms; // the rows again, by variable
    int *column_starts;
    bool columns_are_stale;
    double *ratios, *overlaps; // scratch
};

// A basis of surplus variables.
struct basis basis_create(struct work *work, struct program *program);
void basis_reset(struct basis *basis);

static inline int surplus_of(const struct basis *basis, int row) {
    return basis->program->variable_count + row;
}

static inline void basis_spend(struct basis *basis, int64_t steps) {
    basis->steps += steps;
    work_spend(basis->work, steps);
}

// A slot's line of the inverse, by row.
void basis_line(const struct basis *basis, int slot, double *line);

// Adds the inverse's column for a row, times a factor, to a vector by slot.
void basis_add_column(struct basis *basis, int row, double factor, double *sum);

// How fast each slot's variable falls as a variable that is not basic rises.
void basis_effect(struct basis *basis, int variable, double *effect);

// Puts a variable in a slot, given that slot's line and that variable's effect.
void basis_exchange(struct basis *basis, int slot, int variable, const double *line,
                    const double *effect);

// Adds a row to the program too. Its surplus is basic.
void basis_add_row(struct basis *basis, struct row row);

// Removes a row whose surplus is basic from the program too.
void basis_remove_row(struct basis *basis, int row);
