#include "core/bomb/plan/basis.h"

#include <math.h>
#include <string.h>

// Anything smaller is rounding error, and skipping it keeps the work sparse.
static const double NOISE = 1e-11;
static const double LEAST_WEIGHT = 1e-4;

enum { PRODUCTS_PER_STEP = 4 };

static void set_surplus_column(struct basis *basis, int row, int slot) {
    memset(basis->inverse[row], 0, (size_t)basis->program->row_count * sizeof(double));
    basis->inverse[row][slot] = -1;
}

static void seat(struct basis *basis, int slot, int variable) {
    basis->variables[slot] = variable;
    basis->slots[variable] = slot;
}

void basis_reset(struct basis *basis) {
    for (int variable = 0; variable < basis->program->variable_count; variable++)
        basis->slots[variable] = NOT_BASIC;
    for (int row = 0; row < basis->program->row_count; row++) {
        seat(basis, row, surplus_of(basis, row));
        set_surplus_column(basis, row, row);
        basis->weights[row] = 1;
        basis_spend(basis, basis->program->row_count / PRODUCTS_PER_STEP);
    }
}

struct basis basis_create(struct work *work, struct program *program) {
    int rows = program->most_rows;
    struct basis basis = {.work = work, .program = program, .columns_are_stale = true};
    basis.variables = NEW_ARRAY(work, int, rows);
    basis.slots = NEW_ARRAY(work, int, program->variable_count + rows);
    basis.inverse = NEW_ARRAY(work, double *, rows);
    for (int row = 0; row < rows; row++)
        basis.inverse[row] = NEW_ARRAY(work, double, rows | 1); // odd, to spread over the cache
    basis.weights = NEW_ARRAY(work, double, rows);
    basis.ratios = NEW_ARRAY(work, double, rows);
    basis.overlaps = NEW_ARRAY(work, double, rows);
    basis.column_terms = NEW_ARRAY(work, struct row_term, program->most_terms);
    basis.column_starts = NEW_ARRAY(work, int, program->variable_count + 1);
    basis_reset(&basis);
    return basis;
}

static void list_columns(struct basis *basis) {
    const struct program *program = basis->program;
    int *starts = basis->column_starts;
    memset(starts, 0, (size_t)(program->variable_count + 1) * sizeof *starts);
    for (int i = 0; i < program->term_count; i++)
        starts[program->terms[i].index]++;
    for (int variable = 0; variable < program->variable_count; variable++)
        starts[variable + 1] += starts[variable];
    for (int row = 0; row < program->row_count; row++) {
        for (int i = 0; i < program->rows[row].count; i++) {
            struct row_term term = program->rows[row].terms[i];
            basis->column_terms[--starts[term.index]] = (struct row_term){row, term.factor};
        }
    }
    basis->columns_are_stale = false;
    basis_spend(basis, program->term_count);
}

void basis_line(const struct basis *basis, int slot, double *line) {
    for (int row = 0; row < basis->program->row_count; row++) {
        // The column of a basic surplus is known without fetching it.
        int own_slot = basis->slots[surplus_of(basis, row)];
        double entry = own_slot == NOT_BASIC ? basis->inverse[row][slot] : -(own_slot == slot);
        line[row] = fabs(entry) > NOISE ? entry : 0;
    }
}

void basis_add_column(struct basis *basis, int row, double factor, double *restrict sum) {
    int own_slot = basis->slots[surplus_of(basis, row)];
    if (own_slot != NOT_BASIC) {
        sum[own_slot] -= factor;
        return;
    }
    int count = basis->program->row_count;
    const double *restrict column = basis->inverse[row];
    for (int slot = 0; slot < count; slot++)
        sum[slot] += factor * column[slot];
    basis_spend(basis, count / PRODUCTS_PER_STEP);
}

void basis_effect(struct basis *basis, int variable, double *effect) {
    memset(effect, 0, (size_t)basis->program->row_count * sizeof *effect);
    if (variable >= surplus_of(basis, 0)) {
        basis_add_column(basis, variable - surplus_of(basis, 0), -1, effect);
        return;
    }
    if (basis->columns_are_stale)
        list_columns(basis);
    for (int i = basis->column_starts[variable]; i < basis->column_starts[variable + 1]; i++)
        basis_add_column(basis, basis->column_terms[i].index, basis->column_terms[i].factor,
                         effect);
}

// Most of the solver's time is spent here. Taking four columns at once saves loads and stores.
static void update_four(double *restrict a, double *restrict b, double *restrict c,
                        double *restrict d, const double entries[4], const double *restrict ratios,
                        double *restrict overlaps, int count) {
    double ea = entries[0], eb = entries[1], ec = entries[2], ed = entries[3];
    for (int slot = 0; slot < count; slot++) {
        overlaps[slot] += (ea * a[slot] + eb * b[slot]) + (ec * c[slot] + ed * d[slot]);
        a[slot] -= ea * ratios[slot];
        b[slot] -= eb * ratios[slot];
        c[slot] -= ec * ratios[slot];
        d[slot] -= ed * ratios[slot];
    }
}

static void update_one(double *restrict column, double entry, const double *restrict ratios,
                       double *restrict overlaps, int count) {
    for (int slot = 0; slot < count; slot++) {
        overlaps[slot] += entry * column[slot];
        column[slot] -= entry * ratios[slot];
    }
}

// Subtracts `line` times each slot's ratio from that slot's line, and stores their dot product in
// `overlaps`. Returns the squared length of `line`.
static double update_inverse(struct basis *basis, const double *line) {
    int count = basis->program->row_count;
    memset(basis->overlaps, 0, (size_t)count * sizeof(double));
    double *columns[4];
    double entries[4];
    int gathered = 0;
    double weight = 0;
    for (int row = 0; row < count; row++) {
        if (line[row] == 0)
            continue;
        weight += line[row] * line[row];
        columns[gathered] = basis->inverse[row];
        entries[gathered] = line[row];
        if (++gathered == 4) {
            update_four(columns[0], columns[1], columns[2], columns[3], entries, basis->ratios,
                        basis->overlaps, count);
            basis_spend(basis, 4 * count / PRODUCTS_PER_STEP);
            gathered = 0;
        }
    }
    for (int i = 0; i < gathered; i++)
        update_one(columns[i], entries[i], basis->ratios, basis->overlaps, count);
    return weight;
}

void basis_exchange(struct basis *basis, int slot, int variable, const double *line,
                    const double *effect) {
    int count = basis->program->row_count;
    double scale = 1 / effect[slot];
    for (int other = 0; other < count; other++)
        basis->ratios[other] = effect[other] * scale;
    basis->ratios[slot] = 1 - scale;
    double weight = update_inverse(basis, line);
    for (int other = 0; other < count; other++) {
        double ratio = basis->ratios[other];
        double changed =
            basis->weights[other] + ratio * (ratio * weight - 2 * basis->overlaps[other]);
        basis->weights[other] = changed > LEAST_WEIGHT ? changed : LEAST_WEIGHT;
    }
    basis->weights[slot] = weight * scale * scale;
    basis->slots[basis->variables[slot]] = NOT_BASIC;
    seat(basis, slot, variable);
    if (variable >= surplus_of(basis, 0))
        set_surplus_column(basis, variable - surplus_of(basis, 0), slot);
}

void basis_add_row(struct basis *basis, struct row row) {
    int last = basis->program->row_count;
    basis->weights[last] = 1;
    for (int other = 0; other < last; other++) {
        double *column = basis->inverse[other];
        double entry = 0;
        bool is_tight = basis->slots[surplus_of(basis, other)] == NOT_BASIC;
        for (int i = 0; is_tight && i < row.count; i++)
            if (basis->slots[row.terms[i].index] != NOT_BASIC)
                entry += row.terms[i].factor * column[basis->slots[row.terms[i].index]];
        column[last] = entry;
        basis->weights[last] += entry * entry;
    }
    program_add_row(basis->program, row);
    seat(basis, last, surplus_of(basis, last));
    set_surplus_column(basis, last, last);
    basis->columns_are_stale = true;
    basis_spend(basis, last * row.count / PRODUCTS_PER_STEP);
}

void basis_remove_row(struct basis *basis, int row) {
    int slot = basis->slots[surplus_of(basis, row)];
    program_remove_row(basis->program, row);
    int last = basis->program->row_count;
    seat(basis, slot, basis->variables[last]);
    basis->weights[slot] = basis->weights[last];
    double *spare = basis->inverse[row];
    for (int later = row; later < last; later++) {
        int surplus = surplus_of(basis, later);
        basis->inverse[later] = basis->inverse[later + 1];
        basis->slots[surplus] = basis->slots[surplus + 1];
        if (basis->slots[surplus] != NOT_BASIC)
            basis->variables[basis->slots[surplus]] = surplus;
    }
    basis->inverse[last] = spare;
    for (int other = 0; other < last; other++)
        basis->inverse[other][slot] = basis->inverse[other][last];
    basis->columns_are_stale = true;
    basis_spend(basis, 2L * last);
}
