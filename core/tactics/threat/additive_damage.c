// An attack does the same damage at any HP. So each state of the phase is solved for every HP at
// once, as a curve, and an attack acts on a curve by convolution.
#include "core/tactics/threat/additive_damage.h"

#include <string.h>

#include "core/tactics/threat/phase.h"

// A curve is the chance of death for each HP from 0 to the unit's.
struct search {
    struct work *work;
    const struct situation *situation;
    int64_t *budget;
    int length;
    struct table curves; // phase to curve
    double *unharmed, *scratch;
};

static double *unharmed_curve(struct work *work, int length) {
    double *curve = NEW_ZEROED(work, double, length);
    curve[0] = 1;
    return curve;
}

static void add_harm(double *restrict sum, const double *restrict then, int length, int damage,
                     double probability) {
    for (int hp = 0; hp < damage; hp++)
        sum[hp] += probability;
    for (int hp = damage; hp < length; hp++)
        sum[hp] += probability * then[hp - damage];
}

// The curve before an attack, from the two curves after it: with the foe alive, and dead.
static void convolve(struct search *search, const struct foe_attack *attack,
                     const double *const then[2], double *curve) {
    memset(curve, 0, (size_t)search->length * sizeof *curve);
    for (const struct harm *harm = attack->harms.items;
         harm < attack->harms.items + attack->harms.count; harm++)
        add_harm(curve, then[harm->foe_dies], search->length, harm->damage, harm->probability);
    work_spend(search->work, (int64_t)attack->harms.count * (4 + search->length / 8));
}

double crude_death_bound(struct work *work, const struct situation *situation) {
    int hp = situation->unit->hp;
    struct arena_mark mark = work_mark(work);
    double *curve = unharmed_curve(work, hp + 1);
    for (const struct contender *foe = situation->foes;
         foe < situation->foes + situation->foe_count; foe++) {
        double *sum = NEW_ZEROED(work, double, hp + 1);
        double above = 0;
        for (int damage = hp; damage >= 0; damage--) {
            double at_least = above;
            for (int i = 0; i < foe->option_count; i++)
                if (foe->options[i].attack->harms.at_least[damage] > at_least)
                    at_least = foe->options[i].attack->harms.at_least[damage];
            if (at_least > above) {
                add_harm(sum, curve, hp + 1, damage, at_least - above);
                work_spend(work, hp / 4);
            }
            above = at_least;
        }
        curve = sum;
        work_spend(work, (int64_t)hp * foe->option_count);
    }
    double bound = curve[hp];
    work_release(work, mark);
    return bound;
}

// A clear run: foes that can all have their best attack, on cells that no other foe wants.
struct clear_run {
    uint64_t foes, allowed, tried;
    const struct foe_attack *best[MOST_SEARCHED_FOES];
    uint64_t best_cells[MOST_SEARCHED_FOES];
    uint64_t taken;
    int holder[MOST_SEARCHED_CELLS];
};

// The free cells that give a foe an attack as good as any other it has left.
static uint64_t find_best(const struct contender *foe, uint64_t free,
                          const struct foe_attack **best) {
    uint64_t cells = 0;
    for (const struct attack_option *a = foe->options; a < foe->options + foe->option_count; a++) {
        bool covers_all = a->cells & free;
        for (const struct attack_option *b = foe->options;
             covers_all && b < foe->options + foe->option_count; b++)
            covers_all = !(b->cells & free) || attack_covers(a->attack, b->attack);
        if (covers_all) {
            cells |= a->cells & free;
            *best = a->attack;
        }
    }
    return cells;
}

static bool seat(struct clear_run *run, int foe) {
    uint64_t cells = run->best_cells[foe] & run->allowed;
    if (cells & ANYWHERE)
        return true;
    uint64_t options = cells & ~run->taken ? cells & ~run->taken : cells & ~run->tried;
    run->tried |= options;
    for (; options; options &= options - 1) {
        int cell = first_bit(options);
        if (!(run->taken & lowest_bit(options)) || seat(run, run->holder[cell])) {
            run->taken |= lowest_bit(options);
            run->holder[cell] = foe;
            return true;
        }
    }
    return false;
}

static void find_clear_run(const struct situation *situation, struct foe_phase phase,
                           struct clear_run *run) {
    run->foes = phase.foes;
    run->allowed = phase.cells;
    for (uint64_t rest = phase.foes; rest; rest &= rest - 1) {
        int foe = first_bit(rest);
        run->best_cells[foe] = find_best(&situation->foes[foe], phase.cells, &run->best[foe]);
    }
    for (uint64_t before = 0; run->foes != before;) {
        before = run->foes;
        run->taken = 0;
        for (uint64_t rest = before; rest; rest &= rest - 1) {
            run->tried = 0;
            if (!seat(run, first_bit(rest))) {
                run->foes ^= lowest_bit(rest);
                run->allowed &= ~situation->foes[first_bit(rest)].cells | ANYWHERE;
            }
        }
    }
}

static const double *solve(struct search *search, struct foe_phase phase);

// Foes with a clear run lose nothing by going first, and the rest gain by seeing how they fare.
static double *play_clear_run(struct search *search, struct foe_phase phase) {
    struct clear_run run;
    find_clear_run(search->situation, phase, &run);
    if (!run.foes)
        return NULL;
    const double *then = solve(search, (struct foe_phase){phase.foes ^ run.foes, phase.cells});
    double *curve = NULL;
    for (; run.foes; run.foes &= run.foes - 1, then = curve) {
        curve = NEW_ARRAY(search->work, double, search->length);
        convolve(search, run.best[first_bit(run.foes)], (const double *[]){then, then}, curve);
    }
    return curve;
}

static void try_option(struct search *search, struct foe_phase phase, int foe,
                       const struct attack_option *option, double *best) {
    const struct foe_attack *attack = option->attack;
    for (uint64_t cells = cells_to_try(search->situation, phase, foe, option); cells;
         cells &= cells - 1) {
        const double *then[2] = {NULL, NULL};
        for (int i = 0; i < attack->harms.count; i++) {
            int dies = attack->harms.items[i].foe_dies;
            if (!then[dies])
                then[dies] = solve(search, phase_after(phase, foe, lowest_bit(cells), dies));
        }
        double *curve = search->scratch;
        convolve(search, attack, then, curve);
        for (int hp = 0; hp < search->length; hp++)
            best[hp] = curve[hp] > best[hp] ? curve[hp] : best[hp];
    }
}

static const double *solve(struct search *search, struct foe_phase phase) {
    const struct situation *situation = search->situation;
    phase = tidy_phase(situation, phase);
    if (!phase.foes)
        return search->unharmed;
    uint64_t key[] = {phase.foes, phase.cells};
    const double *known = table_pointer(&search->curves, key);
    if (known)
        return known;
    if (--*search->budget <= 0)
        return search->unharmed;
    double *curve = play_clear_run(search, phase);
    if (!curve) {
        curve = NEW_ZEROED(search->work, double, search->length);
        uint64_t next = foes_in_window(situation, phase);
        if (next != phase.foes)
            memcpy(curve, solve(search, without_first_foe(phase)),
                   (size_t)search->length * sizeof *curve);
        for (uint64_t rest = next; rest; rest &= rest - 1) {
            int foe = first_bit(rest);
            for (int i = 0; i < situation->foes[foe].option_count; i++)
                try_option(search, phase, foe, &situation->foes[foe].options[i], curve);
        }
    }
    work_spend(search->work, 16L * situation->foe_count);
    table_add_pointer(&search->curves, key, curve);
    return curve;
}

const double *additive_curve(struct work *work, const struct situation *situation,
                             int64_t *budget) {
    struct search search = {work, situation, budget, .length = situation->unit->hp + 1};
    search.unharmed = unharmed_curve(work, search.length);
    search.scratch = NEW_ARRAY(work, double, search.length);
    table_reset(&search.curves, work, 2, 1, 0);
    const double *curve =
        situation->foe_count > 0 ? solve(&search, first_phase(situation)) : search.unharmed;
    return *budget > 0 ? curve : NULL;
}
