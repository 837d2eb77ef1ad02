// Searches over the phase and the unit's condition together, remembering each state.
#include "core/tactics/threat/expectimax.h"

#include <string.h>

#include "core/tactics/fight/defender.h"
#include "core/tactics/threat/phase.h"

struct search {
    struct work *work;
    const struct situation *situation;
    int64_t *budget;
    struct defender defender;
    struct table chances; // phase and condition to the chance of death

    int most_damage[MOST_SEARCHED_FOES], most_wear[MOST_SEARCHED_FOES];
};

static double solve(struct search *search, struct foe_phase phase, int state);

// Returns early, with too low a chance, once `to_beat` is out of reach.
static double try_cell(struct search *search, struct foe_phase phase, int foe, uint64_t cell,
                       const struct transition *transition, double to_beat) {
    double chance = 0;
    double untried = 1;
    for (int i = 0; i < transition->count && chance + untried > to_beat; i++) {
        const struct outcome *outcome = &transition->outcomes[i];
        chance +=
            outcome->probability *
            solve(search, phase_after(phase, foe, cell, outcome->attacker_dies), outcome->state);
        untried -= outcome->probability;
    }
    return chance;
}

// Forgets the uses of weapons that the remaining foes cannot break. Returns STATE_DEAD to mean that
// those foes cannot kill the unit.
static int simplify(struct search *search, uint64_t foes, int state) {
    int damage = 0;
    int wear = 0;
    for (; foes; foes &= foes - 1) {
        damage += search->most_damage[first_bit(foes)];
        wear += search->most_wear[first_bit(foes)];
    }
    struct condition condition = defender_condition(&search->defender, state);
    if (damage < condition.hp)
        return STATE_DEAD;
    bool changed = false;
    for (int i = 0; i < search->situation->unit->def->weapon_count; i++) {
        changed |= condition.uses[i] > wear;
        if (condition.uses[i] > wear)
            condition.uses[i] = UNLIMITED_USES;
    }
    return changed ? defender_state(&search->defender, condition) : state;
}

static double solve(struct search *search, struct foe_phase phase, int state) {
    const struct situation *situation = search->situation;
    if (state == STATE_DEAD)
        return 1;
    work_spend(search->work, 8L + situation->foe_count);
    phase = tidy_phase(situation, phase);
    state = simplify(search, phase.foes, state);
    if (state == STATE_DEAD)
        return 0;

    uint64_t key[] = {phase.foes, phase.cells, (uint64_t)state};
    const uint64_t *known = table_find(&search->chances, key);
    double best = 0;
    if (known)
        return *(const double *)memcpy(&best, known, sizeof best);
    --*search->budget;
    uint64_t next = foes_in_window(situation, phase);
    if (next != phase.foes && *search->budget > 0)
        best = solve(search, without_first_foe(phase), state);
    for (uint64_t rest = next; rest && *search->budget > 0; rest &= rest - 1) {
        int foe = first_bit(rest);
        const struct contender *own = &situation->foes[foe];
        for (const struct attack_option *option = own->options;
             option < own->options + own->option_count; option++) {
            for (uint64_t cells = cells_to_try(situation, phase, foe, option); cells;
                 cells &= cells - 1) {
                const struct transition *transition =
                    defender_transition(&search->defender, (uint64_t)option->attack->number,
                                        &option->attack->engagement, state);
                double chance = try_cell(search, phase, foe, lowest_bit(cells), transition, best);
                best = chance > best ? chance : best;
            }
        }
    }
    memcpy(table_add(&search->chances, key), &best, sizeof best);
    return best;
}

double expectimax_death(struct work *work, const struct situation *situation, int64_t *budget) {
    const struct unit *unit = situation->unit;
    struct search search = {work, situation, budget,
                            .defender = defender_create(work, unit, situation->foe_count + 1)};
    table_reset(&search.chances, work, 3, 1, 0);

    for (int foe = 0; foe < situation->foe_count; foe++) {
        for (int i = 0; i < situation->foes[foe].option_count; i++) {
            const struct foe_attack *attack = situation->foes[foe].options[i].attack;
            int damage = attack->harms.items[attack->harms.count - 1].damage;
            // Damage is counted only up to the unit's HP at the start, which it may heal past.
            damage = damage == unit->hp ? unit->def->max_hp : damage;
            search.most_damage[foe] = max_int(search.most_damage[foe], damage);
            search.most_wear[foe] = max_int(search.most_wear[foe], attack->wear);
        }
    }
    double death = solve(&search, first_phase(situation), STATE_FIRST);
    return *budget > 0 ? death : -1;
}
