#include "core/tactics/threat/situation.h"

#include <string.h>

#include "core/base/random.h"

// A row for each cell, saying which option each foe has there: its index + 1, or 0 for none.
// Each row starts with its length, which lets rows be sorted.
struct claims {
    uint16_t **rows;
    int count;
};

static int compare_rows(const void *first, const void *second) {
    const uint16_t *a = *(uint16_t *const *)first;
    const uint16_t *b = *(uint16_t *const *)second;
    return memcmp(a, b, (a[0] + 1U) * sizeof *a);
}

static int option_index(const struct contender *foe, const struct foe_attack *attack) {
    int index = 0;
    while (index < foe->option_count && foe->options[index].attack != attack)
        index++;
    return index;
}

static void gather_options(struct work *work, struct situation *situation,
                           const struct origin *posts, int count) {
    int most_options = 0;
    for (int i = 0; i < count; i++) {
        situation->foe_count += starts_foe(posts, i);
        most_options += starts_foe(posts, i) || posts[i].attack != posts[i - 1].attack;
    }
    situation->foes = NEW_ZEROED(work, struct contender, situation->foe_count);
    struct attack_option *next = NEW_ARRAY(work, struct attack_option, most_options);
    for (int i = 0, column = -1; i < count; i++) {
        column += starts_foe(posts, i);
        struct contender *foe = &situation->foes[column];
        if (starts_foe(posts, i))
            foe->options = next;
        if (option_index(foe, posts[i].attack) == foe->option_count) {
            *next++ = (struct attack_option){posts[i].attack, 0};
            foe->option_count++;
        }
        work_spend(work, foe->option_count);
    }
}

static struct claims gather_claims(struct work *work, const struct situation *situation,
                                   const struct origin *posts, int count) {
    struct cell centre = situation->unit->cell;
    int radius = 0;
    for (int i = 0; i < count; i++)
        radius = max_int(radius, cell_distance(posts[i].cell, centre));
    struct box box = {centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1};
    uint16_t **row_at = NEW_ZEROED(work, uint16_t *, box_area(box));
    struct claims claims = {NEW_ARRAY(work, uint16_t *, box_area(box)), 0};
    for (int i = 0, column = -1; i < count; i++) {
        column += starts_foe(posts, i);
        uint16_t **row = &row_at[box_index(box, posts[i].cell)];
        if (!*row) {
            *row = claims.rows[claims.count++] =
                NEW_ZEROED(work, uint16_t, situation->foe_count + 1);
            (*row)[0] = (uint16_t)situation->foe_count;
        }
        (*row)[column + 1] =
            (uint16_t)(option_index(&situation->foes[column], posts[i].attack) + 1);
    }
    return claims;
}

static int claimants(const uint16_t *row) {
    int count = 0;
    for (int column = 1; column <= row[0]; column++)
        count += row[column] != 0;
    return count;
}

// A foe that is sure of a cell for one option has no use for cells that give it no more.
static void guarantee(struct work *work, struct contender *foe, int column, int index,
                      struct claims claims) {
    const struct foe_attack *sure = foe->options[index].attack;
    for (int i = 0; i < foe->option_count; i++)
        if (attack_covers(sure, foe->options[i].attack))
            foe->options[i].cells = 0;
    foe->options[index].cells = ANYWHERE;
    for (int i = 0; i < claims.count; i++) {
        uint16_t *claim = &claims.rows[i][column + 1];
        if (*claim && attack_covers(sure, foe->options[*claim - 1].attack))
            *claim = 0;
    }
    work_spend(work, 4L * claims.count);
}

// Cells with equal rows are interchangeable. If there are as many as foes that claim them, nobody
// competes for them. Each claim that this removes may free more cells, so it is repeated.
static bool settle_claims(struct work *work, struct situation *situation, struct claims claims) {
    qsort(claims.rows, (size_t)claims.count, sizeof *claims.rows, compare_rows);
    work_spend(work, 4L * claims.count * situation->foe_count);
    bool changed = false;
    for (int first = 0, end = 0; first < claims.count; first = end) {
        while (end < claims.count && compare_rows(&claims.rows[first], &claims.rows[end]) == 0)
            end++;
        const uint16_t *row = claims.rows[first];
        if (claimants(row) > end - first)
            continue;
        for (int column = 0; column < situation->foe_count; column++) {
            if (row[column + 1]) {
                guarantee(work, &situation->foes[column], column, row[column + 1] - 1, claims);
                changed = true;
            }
        }
    }
    return changed;
}

static void number_cells(struct situation *situation, struct claims claims) {
    for (int i = 0; i < claims.count; i++) {
        if (claimants(claims.rows[i]) == 0)
            continue;
        // Past the last bit, the situation is only ever bounded, for which any cell will do.
        uint64_t bit = UINT64_C(1) << min_int(situation->cell_count++, MOST_SEARCHED_CELLS - 1);
        for (int column = 0; column < situation->foe_count; column++)
            if (claims.rows[i][column + 1])
                situation->foes[column].options[claims.rows[i][column + 1] - 1].cells |= bit;
    }
}

static bool same_options(const struct contender *a, const struct contender *b) {
    return a->option_count == b->option_count &&
           memcmp(a->options, b->options, (size_t)a->option_count * sizeof *a->options) == 0;
}

static void finish_foe(struct situation *situation, int column) {
    struct contender *foe = &situation->foes[column];
    int kept = 0;
    for (int i = 0; i < foe->option_count; i++) {
        foe->cells |= foe->options[i].cells;
        if (foe->options[i].cells)
            foe->options[kept++] = foe->options[i];
    }
    foe->option_count = kept;
    for (int earlier = 0; earlier < column && column < MOST_SEARCHED_FOES; earlier++)
        if (same_options(foe, &situation->foes[earlier]))
            foe->twins |= UINT64_C(1) << earlier;
}

struct situation *situation_create(struct work *work, const struct rules *rules,
                                   const struct unit *unit, const struct origin *posts, int count) {
    struct situation *situation = NEW_ARRAY(work, struct situation, 1);
    *situation = (struct situation){rules, unit, .additive = posts[0].attack->additive};
    gather_options(work, situation, posts, count);
    struct arena_mark mark = work_mark(work);
    struct claims claims = gather_claims(work, situation, posts, count);
    while (settle_claims(work, situation, claims))
        continue;
    number_cells(situation, claims);
    work_release(work, mark);
    for (int column = 0; column < situation->foe_count; column++)
        finish_foe(situation, column);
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
