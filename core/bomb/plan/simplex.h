// The dual simplex method, for a program whose variables may be fractions. It carries on from where
// it was after bounds change or rows come and go. Its results are only hints, which program_bound
// turns into exact bounds.
#pragma once

#include "core/bomb/plan/basis.h"

enum simplex_outcome { SIMPLEX_OPTIMAL, SIMPLEX_CUT_OFF, SIMPLEX_UNFINISHED };

struct simplex {
    struct basis basis;
    double objective;
    double *values;                 // by variable, surpluses included
    double *reduced_costs;          // likewise; those of the surpluses are the rows' prices
    double *prices;                 // by row, as of the last solve
    double *costs;                  // slightly perturbed, so that ties do not stall the method
    double *line, *effect, *slopes; // scratch
    int *movable;                   // scratch
};

struct simplex simplex_create(struct work *work, struct program *program);

// Stops early once the objective, which only rises, passes the cutoff, or once the basis's
// steps pass `until`.
enum simplex_outcome simplex_solve(struct simplex *simplex, double cutoff, int64_t until);

void simplex_add_row(struct simplex *simplex, struct row row);

// The row must be slack, which is to say that its surplus is basic.
void simplex_remove_row(struct simplex *simplex, int row);
