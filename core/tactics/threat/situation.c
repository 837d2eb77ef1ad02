#include "core/tactics/threat/situation.h"

#include <string.h>

#include "core/base/random.h"
#include "core/base/sort.h"

// A row for each cell and a column for each weapon of each foe. An entry says which of its options
// that foe has there: the index + 1, or 0 for none. A row starts with its length and is followed by
// its number, so that rows can be sorted.
struct claims {
    uint16_t **rows;
    int count;
    uint16_t **row_at; // by cell of the box
    struct box box;
    int *first_columns; // for each foe, and one more
};

static int compare_rows(const void *first, const void *second) {
    const uint16_t *a = *(uint16_t *const *)first;
    const uint16_t *b = *(uint16_t *const *)second;
    return memcmp(a, b, a[0] * sizeof *a);
}

static int order_rows(const void *first, const void *second) {
    const uint16_t *a = *(uint16_t *const *)first;
    const uint16_t *b = *(uint16_t *const *)second;
    int order = compare_rows(first, second);
    return order ? order : a[a[0]] - b[b[0]];
}

static int option_index(const struct contender *foe, const struct foe_attack *attack) {
    int index = 0;
    while (index < foe->option_count && foe->options[index].attack != attack)
        index++;
    return index;
}

static bool starts_column(const struct origin *origins, int index) {
    return starts_foe(origins, index) || origins[index].weapon != origins[index - 1].weapon;
}

static void gather_options(struct work *work, struct situation *situation,
                           const struct origin *origins, int count) {
    int most_options = 0;
    for (int i = 0; i < count; i++) {
        situation->foe_count += starts_foe(origins, i);
        most_options += starts_foe(origins, i) || origins[i].attack != origins[i - 1].attack;
    }
    situation->foes = NEW_ZEROED(work, struct contender, situation->foe_count);
    struct attack_option *next = NEW_ARRAY(work, struct attack_option, most_options);
    for (int i = 0, number = -1; i < count; i++) {
        number += starts_foe(origins, i);
        struct contender *foe = &situation->foes[number];
        if (starts_foe(origins, i))
            foe->options = next;
        if (option_index(foe, origins[i].attack) == foe->option_count) {
            *next++ = (struct attack_option){origins[i].attack, 0};
            foe->option_count++;
        }
        work_spend(work, foe->option_count);
    }
}

static struct claims gather_claims(struct work *work, const struct situation *situation,
                                   const struct origin *origins, int count) {
    struct cell centre = situation->unit->cell;
    int radius = 0;
    int length = 1;
    for (int i = 0; i < count; i++) {
        radius = max_int(radius, grid_distance(situation->rules->grid, origins[i].cell, centre));
        length += starts_column(origins, i);
    }
    struct box box = {centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1};
    uint16_t **row_at = NEW_ZEROED(work, uint16_t *, box_area(box));
    struct claims claims = {NEW_ARRAY(work, uint16_t *, box_area(box)), 0, row_at, box,
                            NEW_ARRAY(work, int, situation->foe_count + 1)};
    claims.first_columns[situation->foe_count] = length;
    for (int i = 0, foe = -1, column = 0; i < count; i++) {
        column += starts_column(origins, i);
        if (starts_foe(origins, i))
            claims.first_columns[++foe] = column;
        ASSERT(box_contains(box, origins[i].cell));
        uint16_t **row = &row_at[box_index(box, origins[i].cell)];
        if (!*row) {
            *row = claims.rows[claims.count++] = NEW_ZEROED(work, uint16_t, length + 1);
            (*row)[length] = (uint16_t)claims.count;
            (*row)[0] = (uint16_t)length;
        }
        (*row)[column] = (uint16_t)(option_index(&situation->foes[foe], origins[i].attack) + 1);
    }
    return claims;
}

static int claimants(const struct claims *claims, const uint16_t *row) {
    int count = 0;
    for (const int *first = claims->first_columns; *first < row[0]; first++) {
        bool claimed = false;
        for (int column = first[0]; column < first[1]; column++)
            claimed |= row[column] != 0;
        count += claimed;
    }
    return count;
}

// A foe that is sure of a cell for one option has no use for cells that give it no more.
static void guarantee(struct work *work, struct situation *situation, int number, int index,
                      const struct claims *claims) {
    struct contender *foe = &situation->foes[number];
    const struct foe_attack *sure = foe->options[index].attack;
    for (int i = 0; i < foe->option_count; i++)
        if (attack_covers(sure, foe->options[i].attack))
            foe->options[i].cells = 0;
    foe->options[index].cells = ANYWHERE;
    for (int column = claims->first_columns[number]; column < claims->first_columns[number + 1];
         column++) {
        for (int i = 0; i < claims->count; i++) {
            uint16_t *claim = &claims->rows[i][column];
            if (*claim && attack_covers(sure, foe->options[*claim - 1].attack))
                *claim = 0;
        }
        work_spend(work, 4L * claims->count);
    }
}

// Cells with equal rows are interchangeable. If there are as many as foes that claim them, nobody
// competes for them. Each claim that this removes may free more cells, so the caller repeats it
// while it returns true.
static bool settle_claims(struct work *work, struct situation *situation,
                          const struct claims *claims) {
    uint16_t **rows = claims->rows;
    sort_items(rows, (size_t)claims->count, sizeof *rows, order_rows);
    work_spend(work, 4L * claims->count * situation->foe_count);
    bool changed = false;
    for (int first = 0, end = 0; first < claims->count; first = end) {
        while (end < claims->count && compare_rows(&rows[first], &rows[end]) == 0)
            end++;
        if (claimants(claims, rows[first]) > end - first)
            continue;
        for (int column = 1, foe = 0; column < rows[first][0]; column++) {
            foe += column == claims->first_columns[foe + 1];
            if (rows[first][column]) {
                guarantee(work, situation, foe, rows[first][column] - 1, claims);
                changed = true;
            }
        }
    }
    return changed;
}

static void number_cells(struct situation *situation, const struct claims *claims) {
    for (int i = 0; i < claims->count; i++) {
        const uint16_t *row = claims->rows[i];
        if (claimants(claims, row) == 0)
            continue;
        uint64_t bit = UINT64_C(1)
                       << clamp_int(situation->cell_count++, 0, MOST_SEARCHED_CELLS - 1);
        for (struct ring ring =
                 ring_around(situation->rules->grid, situation->unit->cell, 1, 1, claims->box);
             ring_next(&ring);)
            situation->adjacent |=
                claims->row_at[box_index(claims->box, ring.cell)] == row ? bit : 0;
        for (int column = 1, foe = 0; column < row[0]; column++) {
            foe += column == claims->first_columns[foe + 1];
            if (row[column])
                situation->foes[foe].options[row[column] - 1].cells |= bit;
        }
    }
}

static bool same_options(const struct contender *a, const struct contender *b) {
    bool same = a->option_count == b->option_count;
    for (int i = 0; same && i < a->option_count; i++)
        same = a->options[i].attack == b->options[i].attack &&
               a->options[i].cells == b->options[i].cells;
    return same;
}

void situation_finish(struct situation *situation) {
    for (int number = 0; number < situation->foe_count; number++) {
        struct contender *foe = &situation->foes[number];
        int kept = 0;
        foe->cells = foe->twins = 0;
        for (int i = 0; i < foe->option_count; i++) {
            foe->cells |= foe->options[i].cells;
            if (foe->options[i].cells)
                foe->options[kept++] = foe->options[i];
        }
        foe->option_count = kept;
        for (int earlier = 0; earlier < number && number < MOST_SEARCHED_FOES; earlier++)
            if (same_options(foe, &situation->foes[earlier]))
                foe->twins |= UINT64_C(1) << earlier;
    }
}

struct situation situation_create(struct work *work, const struct rules *rules,
                                  const struct unit *unit, const struct origin *origins,
                                  int count) {
    struct situation situation = {rules, unit, .additive = origins[0].attack->additive};
    gather_options(work, &situation, origins, count);
    struct arena_mark mark = work_mark(work);
    struct claims claims = gather_claims(work, &situation, origins, count);
    while (settle_claims(work, &situation, &claims))
        continue;
    number_cells(&situation, &claims);
    work_release(work, mark);
    situation_finish(&situation);
    return situation;
}

uint64_t situation_hash(const struct situation *situation) {
    uint64_t hash = 0;
    for (const struct contender *foe = situation->foes;
         foe < situation->foes + situation->foe_count; foe++)
        for (int i = 0; i < foe->option_count; i++)
            hash =
                scramble(hash + (uint64_t)foe->options[i].attack->number) + foe->options[i].cells;
    return hash;
}

bool situation_equal(const struct situation *a, const struct situation *b) {
    bool same = a->foe_count == b->foe_count && a->cell_count == b->cell_count;
    for (int i = 0; same && i < a->foe_count; i++)
        same = same_options(&a->foes[i], &b->foes[i]);
    return same;
}
