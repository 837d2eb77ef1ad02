#include "core/tactics/ai/danger.h"

#include <math.h>

#include "core/tactics/ai/health.h"
#include "core/tactics/fight/fight.h"
#include "core/tactics/game/ahead.h"
#include "core/tactics/range.h"

// Single precision leaves a trace of life in a unit that is sure to die.
static const double PRECISION = 1e4;

static double chance_of_death(const struct health *health) {
    return round((1 - (double)health_alive(health)) * PRECISION) / PRECISION;
}

static struct fight_losses losses_in(struct work *work, const struct engagement *engagement,
                                     const struct health *healths) {
    int steps[ROLES];
    for (int role = 0; role < ROLES; role++)
        steps[role] = healths[engagement->fighters[role].unit->def->number].step;
    return fight_losses_of(work, engagement, steps);
}

// For each weapon, one cell is tried: the first that the victim cannot answer, if there is one.
// False if the foe has no attack on it.
static bool find_worst(struct work *work, const struct battle *battle, const struct unit *foe,
                       const struct reach *reach, const struct unit *victim,
                       const struct health *healths, struct fight_losses *worst) {
    bool found = false;
    struct engagement chosen[MOST_WEAPONS];
    unsigned weapons = 0;
    for (struct attacks all = attacks_on(work, battle, foe, reach, victim, victim->cell);
         attacks_next(&all);) {
        struct engagement engagement;
        engage_at(&engagement, battle, foe, all.weapon, all.cell, victim, victim->cell);
        all.listing = answering_weapons(&engagement) != 0;
        if (!all.listing || !(weapons >> all.weapon & 1))
            chosen[all.weapon] = engagement;
        weapons |= 1U << all.weapon;
    }
    for (; weapons; weapons &= weapons - 1) {
        struct fight_losses effect = losses_in(work, &chosen[first_bit(weapons)], healths);
        if (!found || effect.dealt.mean > worst->dealt.mean)
            *worst = effect;
        found = true;
    }
    return found;
}

static void add_attacker(struct work *work, const struct plan *plan, const struct battle *battle,
                         int foe, struct health *healths, struct danger *dangers) {
    struct arena_mark mark = work_mark(work);
    struct reach reach = reach_to_act(work, battle, &battle->units[foe], WITHOUT_FRIENDS);
    for (int i = 0; i < plan->count; i++) {
        int unit = plan->steps[i].action.unit;
        struct fight_losses effect;
        if (unit_opposes(&battle->units[foe], &battle->units[unit]) &&
            find_worst(work, battle, &battle->units[foe], &reach, &battle->units[unit], healths,
                       &effect)) {
            struct health fresh = healths[foe];
            health_fight(&fresh, &healths[unit], &effect);
            dangers[i].attackers[dangers[i].count++] = (int16_t)foe;
        }
    }
    work_release(work, mark);
    work_spend(work, 2L * plan->count);
}

static void play_fights(struct work *work, const struct battle *battle, struct action action,
                        struct health *healths) {
    for (int victim = NOBODY; (victim = next_victim(battle, action, victim)) != NOBODY;) {
        struct engagement engagement;
        engage(&engagement, battle, action, victim);
        struct fight_losses effect = losses_in(work, &engagement, healths);
        health_fight(&healths[action.unit], &healths[victim], &effect);
    }
}

const struct danger *plan_dangers(struct work *work, const struct battle *start,
                                  const struct plan *plan) {
    struct danger *dangers = NEW_ZEROED(work, struct danger, plan->count);
    if (plan->count == 0)
        return dangers;
    const struct battle *battle = &plan->game.battle;
    int first = plan->steps[0].action.unit;
    for (int i = 1; i < plan->count && !has_phase(battle, first); i++)
        first = plan->steps[i].action.unit;
    const struct battle ahead = foes_ahead(work, battle, first);
    struct health *healths = NEW_ARRAY(work, struct health, battle->unit_count);
    for (int i = 0; i < battle->unit_count; i++)
        if (unit_is_alive(&battle->units[i]))
            health_start(&healths[i], battle->units[i].hp,
                         max_int(battle->units[i].hp, ahead.units[i].hp));
    struct game game = game_create(work, start);
    game.judged = false;
    for (int i = 0; i < plan->count; i++) {
        dangers[i].attackers = NEW_ARRAY(work, int16_t, battle->unit_count);
        play_fights(work, &game.battle, plan->steps[i].action, healths);
        game_rehearse(&game, plan->steps[i].action);
    }
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *foe = &ahead.units[i];
        if (!unit_opposes(&ahead.units[first], foe) || !unit_may_attack(foe) ||
            chance_of_death(&healths[i]) == 1)
            continue;
        health_regain(&healths[i], upkeep_at(work, &ahead, foe, foe->cell).regain);
        add_attacker(work, plan, &ahead, i, healths, dangers);
    }
    for (int i = 0; i < plan->count; i++)
        dangers[i].death = chance_of_death(&healths[plan->steps[i].action.unit]);
    return dangers;
}
