#include "core/tactics/threat/simplify.h"

#include "core/base/sort.h"
#include "core/tactics/threat/phase.h"

// A foe's mean damage, divided by the chance that it lives and so keeps a cell from the others.
static double usefulness(const struct contender *foe) {
    double most = 0;
    for (int i = 0; i < foe->option_count; i++) {
        const struct harms *harms = &foe->options[i].attack->harms;
        double damage = 0;
        double lives = 0.05;
        for (const struct harm *harm = harms->items; harm < harms->items + harms->count; harm++) {
            damage += harm->probability * harm->damage;
            lives += harm->foe_dies ? 0 : harm->probability;
        }
        most = damage / lives > most ? damage / lives : most;
    }
    return most;
}

struct rated_foe {
    double usefulness;
    int foe;
};

static int compare_rated(const void *first, const void *second) {
    const struct rated_foe *a = first;
    const struct rated_foe *b = second;
    return a->usefulness != b->usefulness ? (a->usefulness > b->usefulness ? -1 : 1)
                                          : a->foe - b->foe;
}

// Of `cells`, the one that fewest foes want; 0 if there is none.
static uint64_t quietest_cell(uint64_t cells, const int demand[64]) {
    uint64_t best = lowest_bit(cells);
    for (; cells; cells &= cells - 1)
        best = demand[first_bit(cells)] < demand[first_bit(best)] ? lowest_bit(cells) : best;
    return best;
}

static bool contends(const struct situation *situation, const struct contender *foe) {
    return !situation->additive || foe->cells != ANYWHERE;
}

int contending_foes(const struct situation *situation) {
    int count = 0;
    for (int foe = 0; foe < situation->foe_count; foe++)
        count += contends(situation, &situation->foes[foe]);
    return count;
}

struct foe_ranking {
    int *foes; // the contending ones
    int count;
};

// In waves: the best foes that can fill the cells, then the best of the rest that can, and so on.
static struct foe_ranking rank_foes(struct work *work, const struct situation *situation) {
    struct foe_ranking ranking = {NEW_ARRAY(work, int, situation->foe_count), 0};
    struct rated_foe *rated = NEW_ARRAY(work, struct rated_foe, situation->foe_count);
    int demand[64] = {0};
    int count = 0;
    for (int foe = 0; foe < situation->foe_count; foe++) {
        uint64_t cells = situation->foes[foe].cells;
        if (contends(situation, &situation->foes[foe]))
            rated[count++] = (struct rated_foe){usefulness(&situation->foes[foe]), foe};
        for (cells &= ~ANYWHERE; cells; cells &= cells - 1)
            demand[first_bit(cells)]++;
    }
    sort_items(rated, (size_t)count, sizeof *rated, compare_rated);
    while (count > 0) {
        uint64_t taken = 0;
        int left = 0;
        for (int i = 0; i < count; i++) {
            uint64_t cell = quietest_cell(situation->foes[rated[i].foe].cells & ~taken, demand);
            taken |= cell & ~ANYWHERE;
            if (cell)
                ranking.foes[ranking.count++] = rated[i].foe;
            else
                rated[left++] = rated[i];
        }
        work_spend(work, 16L * count);
        count = left;
    }
    return ranking;
}

// Leaving out a foe that there is no room for can only lower the chance.
static void add_foe(struct situation *situation, struct contender foe) {
    if (situation->foe_count < MOST_SEARCHED_FOES)
        situation->foes[situation->foe_count++] = foe;
}

static struct situation with_no_foes(struct work *work, const struct situation *situation) {
    struct situation empty = *situation;
    empty.foes = NEW_ARRAY(work, struct contender, situation->foe_count);
    empty.foe_count = 0;
    return empty;
}

struct situation with_foes_lined_up(struct work *work, const struct situation *situation,
                                    int window) {
    struct situation line = with_no_foes(work, situation);
    line.window = window;
    for (int foe = 0; foe < situation->foe_count; foe++)
        if (!contends(situation, &situation->foes[foe]))
            add_foe(&line, situation->foes[foe]);
    struct foe_ranking ranking = rank_foes(work, situation);
    for (int i = 0; i < ranking.count; i++)
        add_foe(&line, situation->foes[ranking.foes[i]]);
    situation_finish(&line);
    return line;
}

static bool can_shoot(const struct situation *situation, int foe) {
    return situation->foes[foe].cells & ~situation->adjacent;
}

// Cells next to the unit are the scarce ones, so the foes that have no others are kept first.
static bool *find_weak(struct work *work, const struct situation *situation, int kept) {
    bool *weak = NEW_ZEROED(work, bool, situation->foe_count);
    struct foe_ranking ranking = rank_foes(work, situation);
    for (int shoots = 0; shoots < 2; shoots++)
        for (int i = 0; i < ranking.count; i++)
            if (can_shoot(situation, ranking.foes[i]) == shoots)
                weak[ranking.foes[i]] = kept-- <= 0;
    return weak;
}

static void add_options(struct envelope *envelope, const struct contender *foe, uint64_t cells) {
    for (int i = 0; i < foe->option_count; i++)
        if (foe->options[i].cells & cells)
            envelope_add_harms(envelope, &foe->options[i].attack->harms);
}

static const struct foe_attack *as_attack(const struct envelope *envelope) {
    struct foe_attack *attack = NEW_ARRAY(envelope->work, struct foe_attack, 1);
    *attack = (struct foe_attack){.additive = true, .harms = envelope_harms(envelope)};
    return attack;
}

struct situation with_weak_foes_merged(struct work *work, const struct situation *situation,
                                       int kept) {
    ASSERT(situation_is_searchable(situation));
    struct situation part = with_no_foes(work, situation);
    bool *weak = find_weak(work, situation, kept);
    struct envelope envelope = envelope_create(work, situation->unit->hp);
    int merged = 0;
    uint64_t cells = 0;
    for (int foe = 0; foe < situation->foe_count; foe++) {
        if (!weak[foe]) {
            add_foe(&part, situation->foes[foe]);
        } else if (can_shoot(situation, foe)) {
            envelope_clear(&envelope);
            add_options(&envelope, &situation->foes[foe], UINT64_MAX);
            struct attack_option *option = NEW_ARRAY(work, struct attack_option, 1);
            *option = (struct attack_option){as_attack(&envelope), ANYWHERE};
            add_foe(&part, (struct contender){option, .option_count = 1});
            weak[foe] = false;
        }
        merged += weak[foe];
        cells |= weak[foe] ? situation->foes[foe].cells : 0;
    }
    struct attack_option *options = NEW_ARRAY(work, struct attack_option, MOST_SEARCHED_CELLS);
    int count = 0;
    for (; cells; cells &= cells - 1) {
        envelope_clear(&envelope);
        for (int foe = 0; foe < situation->foe_count; foe++)
            if (weak[foe])
                add_options(&envelope, &situation->foes[foe], lowest_bit(cells));
        const struct foe_attack *attack = as_attack(&envelope);
        int same = 0;
        while (same < count && !harms_equal(&options[same].attack->harms, &attack->harms))
            same++;
        if (same == count)
            options[count++] = (struct attack_option){attack, 0};
        options[same].cells |= lowest_bit(cells);
    }
    for (; merged > 0; merged--)
        add_foe(&part, (struct contender){options, .option_count = count});
    part.additive = true;
    situation_finish(&part);
    return part;
}
