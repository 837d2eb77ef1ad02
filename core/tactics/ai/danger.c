#include "core/tactics/ai/danger.h"

#include <math.h>

#include "core/tactics/ai/health.h"
#include "core/tactics/fight/fight.h"
#include "core/tactics/range.h"

// Single precision leaves a trace of life in a unit that is sure to die.
static const double PRECISION = 1e4;

static double chance_of_death(const struct health *health) {
    return round((1 - (double)health_alive(health)) * PRECISION) / PRECISION;
}

static struct fight_losses losses_in(struct work *work, const struct battle *battle,
                                     const struct engagement *engagement,
                                     const struct health *healths) {
    int steps[ROLES];
    for (int role = 0; role < ROLES; role++)
        steps[role] = healths[engagement->fighters[role].unit - battle->units].step;
    return fight_losses_of(work, battle->rules, engagement, steps);
}

// For each weapon, one cell is tried: the first that the victim cannot answer, if there is one.
// False if the foe has no attack on it.
static bool find_worst(struct work *work, const struct battle *battle, const struct unit *foe,
                       const struct reach *reach, const struct unit *victim,
                       const struct health *healths, struct fight_losses *worst) {
    bool found = false;
    for (int weapon = 0; weapon < foe->weapon_count; weapon++) {
        if (!may_attack(foe, weapon, reach, victim, victim->cell))
            continue;
        struct engagement chosen = {.weapon = NO_WEAPON};
        bool answered = true;
        for (struct origins all =
                 origins_of(work, battle, &foe->weapons[weapon], reach, victim->cell);
             answered && origins_next(&all);) {
            struct engagement engagement =
                engagement_at(battle, foe, weapon, all.ring.cell, victim, victim->cell);
            answered = answering_weapons(&engagement) != 0;
            chosen = !answered || chosen.weapon == NO_WEAPON ? engagement : chosen;
        }
        if (chosen.weapon == NO_WEAPON)
            continue;
        struct fight_losses effect = losses_in(work, battle, &chosen, healths);
        if (!found || effect.dealt.mean > worst->dealt.mean)
            *worst = effect;
        found = true;
    }
    return found;
}

static void add_attacker(struct work *work, const struct plan *plan, int foe,
                         struct health *healths, struct danger *dangers) {
    const struct battle *battle = &plan->battle;
    struct arena_mark mark = work_mark(work);
    struct reach reach = reach_to_act(work, battle, &battle->units[foe], WITHOUT_FRIENDS);
    for (int i = 0; i < plan->count; i++) {
        int unit = plan->steps[i].action.unit;
        struct fight_losses effect;
        if (find_worst(work, battle, &battle->units[foe], &reach, &battle->units[unit], healths,
                       &effect)) {
            struct health fresh = healths[foe];
            health_fight(&fresh, &healths[unit], &effect);
            dangers[i].attackers[dangers[i].count++] = (int16_t)foe;
        }
    }
    work_release(work, mark);
    work_spend(work, 2L * plan->count);
}

const struct danger *plan_dangers(struct work *work, const struct plan *plan) {
    const struct battle *battle = &plan->battle;
    struct danger *dangers = NEW_ZEROED(work, struct danger, plan->count);
    struct health *healths = NEW_ARRAY(work, struct health, battle->unit_count);
    for (int i = 0; i < battle->unit_count; i++)
        if (unit_is_alive(&battle->units[i]))
            health_start(&healths[i], battle->units[i].hp, battle->units[i].hp);
    for (int i = 0; i < plan->count; i++) {
        struct action action = plan->steps[i].action;
        dangers[i].attackers = NEW_ARRAY(work, int16_t, battle->unit_count);
        if (action.weapon != NO_WEAPON) {
            struct engagement engagement = engagement_of(battle, action);
            struct fight_losses effect = losses_in(work, battle, &engagement, healths);
            health_fight(&healths[action.unit], &healths[action.target], &effect);
        }
    }
    for (int foe = 0; plan->count > 0 && foe < battle->unit_count; foe++)
        if (unit_opposes(&battle->units[plan->steps[0].action.unit], &battle->units[foe]) &&
            unit_may_attack(&battle->units[foe]) && chance_of_death(&healths[foe]) < 1)
            add_attacker(work, plan, foe, healths, dangers);
    for (int i = 0; i < plan->count; i++)
        dangers[i].death = chance_of_death(&healths[plan->steps[i].action.unit]);
    return dangers;
}
