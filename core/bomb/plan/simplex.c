#include "core/bomb/plan/simplex.h"

#include <math.h>
#include <string.h>

static const double PERTURBATION = 2e-5; // too small, even summed, to weaken a bound much
static const double FEASIBLE = 1e-7;     // how far a value may stray past its bound
static const double DUAL_FEASIBLE = 1e-9;
static const double SMALLEST_PIVOT = 1e-6;
static const double MOST_DRIFT = 1e-7; // in the inverse, before it is computed afresh

enum { NONE = -1 };

struct simplex simplex_create(struct work *work, struct program *program) {
    int all = program->variable_count + program->most_rows;
    struct simplex simplex = {.basis = basis_create(work, program)};
    simplex.values = NEW_ZEROED(work, double, all);
    simplex.reduced_costs = NEW_ZEROED(work, double, all);
    simplex.costs = NEW_ZEROED(work, double, all);
    simplex.slopes = NEW_ARRAY(work, double, all);
    simplex.movable = NEW_ARRAY(work, int, all);
    simplex.prices = NEW_ARRAY(work, double, program->most_rows);
    simplex.line = NEW_ARRAY(work, double, program->most_rows);
    simplex.effect = NEW_ARRAY(work, double, program->most_rows);
    for (int variable = 0; variable < program->variable_count; variable++) {
        double jitter = (double)scramble((uint64_t)variable + 1) / (double)UINT64_MAX;
        simplex.costs[variable] = program->costs[variable] + PERTURBATION * (1 + jitter);
        simplex.reduced_costs[variable] = simplex.costs[variable];
    }
    return simplex;
}

// Adds up the rows, each times its entry in a line, into `slopes`.
static void combine_rows(struct simplex *simplex, const double *line) {
    const struct program *program = simplex->basis.program;
    double *slopes = simplex->slopes;
    memset(slopes, 0, (size_t)program->variable_count * sizeof *slopes);
    for (int index = 0; index < program->row_count; index++) {
        struct row row = program->rows[index];
        double entry = line[index];
        slopes[program->variable_count + index] = -entry;
        for (int i = 0; entry != 0 && i < row.count; i++)
            slopes[row.terms[i].index] += entry * row.terms[i].factor;
    }
    basis_spend(&simplex->basis, program->variable_count + program->term_count / 4);
}

// Puts each variable that is not basic at its cheaper end, and works out the rest.
static void compute_values(struct simplex *simplex) {
    struct basis *basis = &simplex->basis;
    const struct program *program = basis->program;
    double *values = simplex->values;
    for (int variable = 0; variable < program->variable_count; variable++) {
        double cost = simplex->reduced_costs[variable];
        bool high = fabs(cost) > DUAL_FEASIBLE ? cost < 0 : values[variable] == 1;
        values[variable] = (high ? program->highs : program->lows)[variable];
        if (basis->slots[variable] != NOT_BASIC)
            values[variable] = 0;
    }
    memset(simplex->effect, 0, (size_t)program->row_count * sizeof(double));
    for (int index = 0; index < program->row_count; index++) {
        struct row row = program->rows[index];
        double lack = row.least;
        for (int i = 0; i < row.count; i++)
            lack -= row.terms[i].factor * values[row.terms[i].index];
        if (lack != 0)
            basis_add_column(basis, index, lack, simplex->effect);
        values[surplus_of(basis, index)] = 0;
    }
    for (int slot = 0; slot < program->row_count; slot++)
        values[basis->variables[slot]] = simplex->effect[slot];
    simplex->objective = program->fixed_cost;
    for (int variable = 0; variable < program->variable_count; variable++)
        simplex->objective += simplex->costs[variable] * values[variable];
    basis_spend(basis, program->term_count / 2);
}

static void compute_reduced_costs(struct simplex *simplex) {
    struct basis *basis = &simplex->basis;
    int rows = basis->program->row_count;
    for (int row = 0; row < rows; row++) {
        simplex->line[row] = 0;
        for (int slot = 0; slot < rows; slot++)
            simplex->line[row] +=
                simplex->costs[basis->variables[slot]] * basis->inverse[row][slot];
        basis_spend(basis, rows);
    }
    combine_rows(simplex, simplex->line);
    for (int variable = 0; variable < surplus_of(basis, rows); variable++)
        simplex->reduced_costs[variable] = simplex->costs[variable] - simplex->slopes[variable];
}

// Builds the same basis again from nothing, to shed the rounding errors.
static void refresh(struct simplex *simplex) {
    struct basis *basis = &simplex->basis;
    int rows = basis->program->row_count;
    int *was_basic = simplex->movable;
    for (int variable = 0; variable < surplus_of(basis, rows); variable++)
        was_basic[variable] = basis->slots[variable] != NOT_BASIC;
    basis_reset(basis);
    for (int variable = 0; variable < surplus_of(basis, 0); variable++) {
        if (!was_basic[variable])
            continue;
        basis_effect(basis, variable, simplex->effect);
        int best = NONE;
        double largest = SMALLEST_PIVOT;
        for (int slot = 0; slot < rows; slot++) {
            if (!was_basic[basis->variables[slot]] && fabs(simplex->effect[slot]) > largest) {
                largest = fabs(simplex->effect[slot]);
                best = slot;
            }
        }
        if (best != NONE) {
            basis_line(basis, best, simplex->line);
            basis_exchange(basis, best, variable, simplex->line, simplex->effect);
        }
    }
    compute_reduced_costs(simplex);
    compute_values(simplex);
}

// How far a variable is above its bounds, or if negative below them.
static double excess_of(const struct simplex *simplex, int variable) {
    const struct program *program = simplex->basis.program;
    double value = simplex->values[variable];
    if (variable >= program->variable_count)
        return value < 0 ? value : 0;
    double above = value - program->highs[variable];
    double below = value - program->lows[variable];
    return above > 0 ? above : below < 0 ? below : 0;
}

static int choose_leaving_slot(const struct simplex *simplex) {
    const struct basis *basis = &simplex->basis;
    int best = NONE;
    double steepest = 0;
    for (int slot = 0; slot < basis->program->row_count; slot++) {
        double excess = excess_of(simplex, basis->variables[slot]);
        if (fabs(excess) > FEASIBLE && excess * excess > steepest * basis->weights[slot]) {
            steepest = excess * excess / basis->weights[slot];
            best = slot;
        }
    }
    return best;
}

// The slopes of the basic variables would be 0, and 1 for the slot's own, if the inverse were
// exact.
static bool has_drifted(const struct simplex *simplex, int own_slot) {
    const struct basis *basis = &simplex->basis;
    for (int slot = 0; slot < basis->program->row_count; slot++)
        if (!(fabs(simplex->slopes[basis->variables[slot]] - (slot == own_slot)) < MOST_DRIFT))
            return true;
    return false;
}

// Harris's ratio test: of the variables whose reduced costs reach zero about first, the steepest.
static int choose_entering(struct simplex *simplex, double excess) {
    const struct basis *basis = &simplex->basis;
    const struct program *program = basis->program;
    int count = 0;
    double longest = INFINITY;
    for (int variable = 0; variable < surplus_of(basis, program->row_count); variable++) {
        double way = 1 - 2 * simplex->values[variable]; // the direction it can move, if not basic
        double slope = simplex->slopes[variable] * (excess > 0 ? way : -way);
        simplex->movable[count] = variable;
        count += (slope > SMALLEST_PIVOT) & (basis->slots[variable] == NOT_BASIC);
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int variable = simplex->movable[i];
        if (variable < program->variable_count &&
            program->lows[variable] == program->highs[variable])
            continue;
        double room = simplex->reduced_costs[variable] * (1 - 2 * simplex->values[variable]);
        double step = ((room > 0 ? room : 0) + DUAL_FEASIBLE) / fabs(simplex->slopes[variable]);
        longest = step < longest ? step : longest;
        simplex->movable[kept++] = variable;
    }
    int best = NONE;
    double steepest = 0;
    for (int i = 0; i < kept; i++) {
        int variable = simplex->movable[i];
        double room = simplex->reduced_costs[variable] * (1 - 2 * simplex->values[variable]);
        double slope = fabs(simplex->slopes[variable]);
        if (room <= longest * slope && slope > steepest) {
            steepest = slope;
            best = variable;
        }
    }
    return best;
}

static void pivot(struct simplex *simplex, int slot, int entering, double excess) {
    struct basis *basis = &simplex->basis;
    int rows = basis->program->row_count;
    int leaving = basis->variables[slot];
    double step = simplex->reduced_costs[entering] / simplex->slopes[entering];
    for (int variable = 0; variable < surplus_of(basis, rows); variable++)
        simplex->reduced_costs[variable] -= step * simplex->slopes[variable];
    simplex->objective += step * excess;

    basis_effect(basis, entering, simplex->effect);
    double move = excess / simplex->effect[slot];
    for (int other = 0; other < rows; other++)
        simplex->values[basis->variables[other]] -= move * simplex->effect[other];
    simplex->values[entering] += move;
    simplex->values[leaving] = 2 * simplex->values[leaving] > 1;
    basis_exchange(basis, slot, entering, simplex->line, simplex->effect);
}

// Gives the prices as they would be after a step along the last line.
static enum simplex_outcome finish(struct simplex *simplex, enum simplex_outcome outcome,
                                   double step) {
    for (int row = 0; row < simplex->basis.program->row_count; row++)
        simplex->prices[row] = simplex->reduced_costs[surplus_of(&simplex->basis, row)] +
                               (step != 0 ? step * simplex->line[row] : 0);
    return outcome;
}

enum simplex_outcome simplex_solve(struct simplex *simplex, double cutoff, int64_t until) {
    cutoff += 2 * PERTURBATION * simplex->basis.program->variable_count; // allow for the jitter
    compute_values(simplex);
    bool is_fresh = false;
    while (simplex->objective <= cutoff) {
        int slot = choose_leaving_slot(simplex);
        if (slot == NONE)
            return finish(simplex, SIMPLEX_OPTIMAL, 0);
        basis_line(&simplex->basis, slot, simplex->line);
        combine_rows(simplex, simplex->line);
        is_fresh = !is_fresh && has_drifted(simplex, slot);
        if (is_fresh) {
            refresh(simplex);
            continue;
        }
        double excess = excess_of(simplex, simplex->basis.variables[slot]);
        int entering = choose_entering(simplex, excess);
        // If no variable can enter, the dual is unbounded along this line.
        if (entering == NONE)
            return finish(simplex, SIMPLEX_CUT_OFF, (cutoff + 1 - simplex->objective) / excess);
        pivot(simplex, slot, entering, excess);
        if (simplex->basis.steps > until)
            return finish(simplex, SIMPLEX_UNFINISHED, 0);
    }
    return finish(simplex, SIMPLEX_CUT_OFF, 0);
}

void simplex_add_row(struct simplex *simplex, struct row row) {
    simplex->reduced_costs[surplus_of(&simplex->basis, simplex->basis.program->row_count)] = 0;
    basis_add_row(&simplex->basis, row);
}

void simplex_remove_row(struct simplex *simplex, int row) {
    basis_remove_row(&simplex->basis, row);
    int surplus = surplus_of(&simplex->basis, row);
    size_t later = (size_t)(simplex->basis.program->row_count - row) * sizeof(double);
    memmove(simplex->reduced_costs + surplus, simplex->reduced_costs + surplus + 1, later);
    memmove(simplex->values + surplus, simplex->values + surplus + 1, later);
}
