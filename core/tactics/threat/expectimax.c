// Expectimax over the phase, the unit's HP and its uses, remembering each state.
#include "core/tactics/threat/expectimax.h"

#include <string.h>

#include "core/tactics/odds.h"
#include "core/tactics/threat/phase.h"

struct condition {
    int hp, uses;
};

struct results {
    int count;
    struct result {
        struct condition unit;
        bool foe_dies;
        double probability;
    } items[];
};

struct search {
    struct work *work;
    const struct situation *situation;
    struct table chances; // phase and condition to the chance of death
    struct table fights;  // attack and condition to results
    int most_damage[MOST_SEARCHED_FOES], most_counters[MOST_SEARCHED_FOES];
};

static uint64_t packed(struct condition unit) {
    return (uint64_t)unit.hp << 16 | (uint16_t)unit.uses;
}

static const struct results *results_of(struct search *search, const struct foe_attack *attack,
                                        struct condition unit) {
    uint64_t key = (uint64_t)attack->number << 32 | packed(unit);
    struct results *results = table_pointer(&search->fights, &key);
    if (results)
        return results;
    struct ending endings[MOST_ENDINGS];
    int count = endings_against(search->situation->rules, attack->foe, attack->unit,
                                attack->distance, unit.hp, unit.uses, endings);
    results = work_alloc(search->work, 1, sizeof *results + (size_t)count * sizeof(struct result));
    results->count = 0;
    for (const struct ending *ending = endings; ending < endings + count; ending++) {
        struct result result = {
            {ending->hp[DEFENDER], ending->defender_uses}, ending->hp[ATTACKER] == 0, 0};
        struct result *same = results->items;
        while (same < results->items + results->count &&
               (packed(same->unit) != packed(result.unit) || same->foe_dies != result.foe_dies))
            same++;
        if (same == results->items + results->count)
            results->items[results->count++] = result;
        same->probability += ending->probability;
    }
    work_spend(search->work, 64L * count);
    table_add_pointer(&search->fights, &key, results);
    return results;
}

static double solve(struct search *search, struct foe_phase phase, struct condition unit);

// Gives up, with some lower figure, once it is clear that `to_beat` cannot be beaten.
static double try_cell(struct search *search, struct foe_phase phase, int foe, uint64_t cell,
                       const struct results *results, double to_beat) {
    double chance = 0;
    double untried = 1;
    for (int i = results->count - 1; i >= 0 && chance + untried > to_beat; i--) {
        const struct result *result = &results->items[i];
        chance += result->probability *
                  solve(search, phase_after(phase, foe, cell, result->foe_dies), result->unit);
        untried -= result->probability;
    }
    return chance;
}

static double solve(struct search *search, struct foe_phase phase, struct condition unit) {
    const struct situation *situation = search->situation;
    if (unit.hp == 0)
        return 1;
    work_spend(search->work, 8L + situation->foe_count);
    phase = tidy_phase(situation, phase);
    int damage = 0;
    int counters = 0;
    for (uint64_t rest = phase.foes; rest; rest &= rest - 1) {
        damage += search->most_damage[__builtin_ctzll(rest)];
        counters += search->most_counters[__builtin_ctzll(rest)];
    }
    if (damage < unit.hp)
        return 0;
    if (unit.uses > counters)
        unit.uses = UNLIMITED_USES;

    uint64_t key[] = {phase.foes, phase.cells, packed(unit)};
    const uint64_t *known = table_find(&search->chances, key);
    double best = 0;
    if (known)
        return *(const double *)memcpy(&best, known, sizeof best);
    for (uint64_t rest = phase.foes; rest; rest &= rest - 1) {
        int foe = __builtin_ctzll(rest);
        const struct contender *own = &situation->foes[foe];
        for (const struct attack_option *option = own->options;
             option < own->options + own->option_count; option++) {
            for (uint64_t cells = cells_to_try(situation, phase, foe, option); cells;
                 cells &= cells - 1) {
                double chance = try_cell(search, phase, foe, lowest_bit(cells),
                                         results_of(search, option->attack, unit), best);
                best = chance > best ? chance : best;
            }
        }
    }
    memcpy(table_add(&search->chances, key), &best, sizeof best);
    return best;
}

double expectimax_death(struct work *work, const struct situation *situation) {
    const struct unit *unit = situation->unit;
    struct search search = {.work = work, .situation = situation};
    table_reset(&search.chances, work, 3, 1, 0);
    table_reset(&search.fights, work, 1, 1, 0);
    for (int foe = 0; foe < situation->foe_count; foe++) {
        for (int i = 0; i < situation->foes[foe].option_count; i++) {
            const struct foe_attack *attack = situation->foes[foe].options[i].attack;
            int damage = unit->hp;
            while (damage > 0 && attack->at_least[damage] == 0)
                damage--;
            // Damage is counted only up to the unit's HP at the start, which it may heal past.
            damage = damage == unit->hp ? unit->max_hp : damage;
            search.most_damage[foe] = max_int(search.most_damage[foe], damage);
            search.most_counters[foe] = max_int(search.most_counters[foe], attack->counter_strikes);
        }
    }
    return solve(&search, first_phase(situation), (struct condition){unit->hp, unit->weapon.uses});
}
