// A sum of rows gives a violated cut if its right side is odd and its waste is under 1. The waste
// is the rows' surpluses plus, for each variable with an odd factor, its distance from a whole
// number. Gaussian elimination modulo 2 clears the most wasteful variables first, and every sum
// that it passes through is tried.
#include "core/bomb/plan/cuts.h"

#include <math.h>
#include <string.h>

#include "core/base/ranking.h"
#include "core/base/sort.h"

static const double WHOLE = 1e-6;     // a value this near an integer is integral
static const double MOST_WASTE = 0.9; // beyond which a cut is too shallow to pay

static const double MOST_PARALLEL = 0.6; // the cosine between two cuts of a round
static const double SLACK = 0.1;         // a cut with less surplus would soon be needed again

// Many of the best sums give nearly the same cut, so ten sums are kept for each cut wanted.
enum { CUTS_PER_ROUND = 50, SUMS_PER_ROUND = 10 * CUTS_PER_ROUND };

// A fractional variable, or a row with little surplus.
struct part {
    int index, terms;
    double waste;
    uint64_t tiebreak;
};

// A sum is a string of bits: its odd variables, then the rows in it, and last whether it is odd.
struct sums {
    struct simplex *simplex;
    struct part *parts;
    int variables, rows, words;
    uint64_t *bits;
    int *factors;           // scratch, all zero between uses
    struct row_term *terms; // scratch
    struct ranking best;
};

struct cut {
    double depth;
    uint64_t hash;
    uint64_t sum[];
};

static int compare_parts(const void *first, const void *second) {
    const struct part *a = first;
    const struct part *b = second;
    if (a->waste != b->waste)
        return a->waste > b->waste ? -1 : 1;
    if (a->terms != b->terms)
        return b->terms - a->terms;
    return (a->tiebreak > b->tiebreak) - (a->tiebreak < b->tiebreak);
}

static int compare_cuts(const void *first, const void *second) {
    const struct cut *a = first;
    const struct cut *b = second;
    if (a->depth != b->depth)
        return a->depth > b->depth ? -1 : 1;
    return (a->hash > b->hash) - (a->hash < b->hash);
}

static struct part make_part(int index, int terms, double waste, struct random *random) {
    return (struct part){index, terms, floor(waste / WHOLE + 0.5) * WHOLE, random_next(random)};
}

static void choose_parts(struct sums *sums, struct random *random) {
    const struct basis *basis = &sums->simplex->basis;
    const double *values = sums->simplex->values;
    struct part *part = sums->parts =
        NEW_ARRAY(basis->work, struct part, surplus_of(basis, basis->program->row_count));
    for (int variable = 0; variable < basis->program->variable_count; variable++) {
        double waste = 0.5 - fabs(values[variable] - 0.5);
        if (waste > WHOLE)
            part[sums->variables++] = make_part(variable, 1, waste, random);
    }
    part += sums->variables;
    for (int row = 0; row < basis->program->row_count; row++)
        if (values[surplus_of(basis, row)] < MOST_WASTE)
            part[sums->rows++] = make_part(row, basis->program->rows[row].count,
                                           values[surplus_of(basis, row)], random);
    sort_items(sums->parts, (size_t)sums->variables, sizeof *part, compare_parts);
    sort_items(part, (size_t)sums->rows, sizeof *part, compare_parts);
}

static bool is_high(const struct sums *sums, int variable) {
    return 2 * sums->simplex->values[variable] > 1;
}

static void start_sums(struct sums *sums) {
    const struct basis *basis = &sums->simplex->basis;
    int parity = sums->variables + sums->rows;
    sums->words = parity / WORD_BITS + 1;
    sums->bits = NEW_ZEROED(basis->work, uint64_t, sums->rows * sums->words);
    int *bit_of = NEW_UNSET(basis->work, int, basis->program->variable_count);
    for (int bit = 0; bit < sums->variables; bit++)
        bit_of[sums->parts[bit].index] = bit;
    for (int index = 0; index < sums->rows; index++) {
        uint64_t *sum = sums->bits + index * sums->words;
        struct row row = basis->program->rows[sums->parts[sums->variables + index].index];
        flip_bit(sum, sums->variables + index);
        int least = row.least;
        for (int i = 0; i < row.count; i++) {
            struct row_term term = row.terms[i];
            least -= term.factor * is_high(sums, term.index);
            if (term.factor % 2 != 0 && bit_of[term.index] >= 0)
                flip_bit(sum, bit_of[term.index]);
        }
        if (least % 2 != 0)
            flip_bit(sum, parity);
    }
}

// The next set bit after the given one. An odd sum ends with its parity bit, so there is one.
static int next_bit(const uint64_t *sum, int bit) {
    unsigned word = (unsigned)(bit + 1) / WORD_BITS;
    uint64_t bits = sum[word] & bits_from((unsigned)(bit + 1));
    while (!bits)
        bits = sum[++word];
    return (int)word * WORD_BITS + first_bit(bits);
}

// Builds the cut from an odd sum, in the scratch terms. An odd factor is made even by adding one of
// its variable's bounds.
static struct row make_cut(struct sums *sums, const uint64_t *sum) {
    struct basis *basis = &sums->simplex->basis;
    struct row cut = {.terms = sums->terms};
    int touched = 0;
    for (int bit = next_bit(sum, sums->variables - 1); bit < sums->variables + sums->rows;
         bit = next_bit(sum, bit)) {
        struct row row = basis->program->rows[sums->parts[bit].index];
        cut.least += row.least;
        for (int i = 0; i < row.count; i++) {
            cut.terms[touched].index = row.terms[i].index;
            touched += sums->factors[row.terms[i].index] == 0;
            sums->factors[row.terms[i].index] += row.terms[i].factor;
        }
        basis_spend(basis, row.count);
    }
    for (int i = 0; i < touched; i++) {
        int variable = cut.terms[i].index;
        int factor = sums->factors[variable];
        int lowered = factor & is_high(sums, variable);
        sums->factors[variable] = 0;
        cut.least -= lowered;
        cut.terms[cut.count] = (struct row_term){variable, floor_div(factor + 1 - lowered, 2)};
        cut.count += cut.terms[cut.count].factor != 0;
    }
    cut.least = floor_div(cut.least + 1, 2);
    return cut;
}

// Judges a sum without making its cut: a deep cut wastes little and comes from few terms.
static void try_sum(struct sums *sums, const uint64_t *sum, struct cut *found) {
    int parity = sums->variables + sums->rows;
    if (!has_bit(sum, parity))
        return;
    const struct cut *to_beat = sums->best.last;
    double least_depth = to_beat ? to_beat->depth : 0;
    double breach = 1;
    int terms = 1;
    found->hash = 0;
    for (int bit = next_bit(sum, -1); bit < parity; bit = next_bit(sum, bit)) {
        breach -= sums->parts[bit].waste;
        terms += sums->parts[bit].terms;
        found->hash += sums->parts[bit].tiebreak;
        if (breach < 1 - MOST_WASTE || breach * breach < least_depth * terms)
            return;
    }
    found->depth = breach * breach / terms;
    memcpy(found->sum, sum, (size_t)sums->words * sizeof *sum);
    ranking_offer(&sums->best, found);
}

static void eliminate(struct sums *sums) {
    struct basis *basis = &sums->simplex->basis;
    struct cut *found = work_alloc(basis->work, 1, sums->best.item_size);
    bool *used = NEW_ZEROED(basis->work, bool, sums->rows);
    int words = sums->words;
    for (int index = 0; index < sums->rows; index++)
        try_sum(sums, sums->bits + index * words, found);
    for (int bit = 0; bit < sums->variables; bit++) {
        int pivot = sums->rows - 1; // the rows with least surplus come last
        while (pivot >= 0 && (used[pivot] || !has_bit(sums->bits + pivot * words, bit)))
            pivot--;
        if (pivot < 0 || sums->parts[sums->variables + pivot].waste >= sums->parts[bit].waste)
            continue;
        used[pivot] = true;
        for (int index = 0; index < sums->rows; index++) {
            uint64_t *sum = sums->bits + index * words;
            if (index == pivot || !has_bit(sum, bit))
                continue;
            for (int word = 0; word < words; word++)
                sum[word] ^= sums->bits[pivot * words + word];
            try_sum(sums, sum, found);
            basis_spend(basis, words);
        }
        basis_spend(basis, sums->rows);
    }
}

// False for a cut that is too heavy, or nearly parallel to another cut of this round.
static bool is_worth_adding(struct sums *sums, struct row cut, int first_new) {
    struct basis *basis = &sums->simplex->basis;
    int weight = abs(cut.least);
    double square = 0;
    for (int i = 0; i < cut.count; i++) {
        sums->factors[cut.terms[i].index] = cut.terms[i].factor;
        weight += abs(cut.terms[i].factor);
        square += (double)cut.terms[i].factor * cut.terms[i].factor;
    }
    bool worth = weight <= HEAVIEST_ROW;
    for (int index = first_new; worth && index < basis->program->row_count; index++) {
        struct row row = basis->program->rows[index];
        int product = 0;
        int row_square = 0;
        for (int i = 0; i < row.count; i++) {
            product += row.terms[i].factor * sums->factors[row.terms[i].index];
            row_square += row.terms[i].factor * row.terms[i].factor;
        }
        worth = product <= MOST_PARALLEL * sqrt(square * row_square);
        basis_spend(basis, row.count);
    }
    for (int i = 0; i < cut.count; i++)
        sums->factors[cut.terms[i].index] = 0;
    return worth;
}

int add_cuts(struct simplex *simplex, struct random *random) {
    struct work *work = simplex->basis.work;
    const struct program *program = simplex->basis.program;
    struct arena_mark mark = work_mark(work);
    struct sums sums = {.simplex = simplex};
    choose_parts(&sums, random);
    start_sums(&sums);
    sums.factors = NEW_ZEROED(work, int, program->variable_count);
    sums.terms = NEW_ARRAY(work, struct row_term, program->term_count + 1);
    size_t size = sizeof(struct cut) + (size_t)sums.words * sizeof(uint64_t);
    sums.best = ranking_create(work, SUMS_PER_ROUND, size, compare_cuts);
    eliminate(&sums);

    const char *items = ranking_finish(&sums.best);
    int first_new = program->row_count;
    for (int i = 0; i < sums.best.count && program->row_count - first_new < CUTS_PER_ROUND; i++) {
        const struct cut *found = (const void *)(items + (size_t)i * size);
        struct row cut = make_cut(&sums, found->sum);
        if (program_has_room(program, cut.count) && is_worth_adding(&sums, cut, first_new))
            simplex_add_row(simplex, cut);
    }
    int added = program->row_count - first_new;
    work_release(work, mark);
    return added;
}

void remove_slack_cuts(struct simplex *simplex) {
    const struct basis *basis = &simplex->basis;
    for (int row = basis->program->row_count - 1; row >= basis->program->own_rows; row--)
        if (simplex->values[surplus_of(basis, row)] > SLACK)
            simplex_remove_row(simplex, row);
}
