#include "core/tactics/ai/danger.h"

#include <math.h>

#include "core/tactics/ai/health.h"
#include "core/tactics/range.h"

// Single precision leaves a trace of life in a unit that is sure to die.
static const double PRECISION = 1e4;

static double chance_of_death(const struct health *health) {
    return round((1 - (double)health_alive(health)) * PRECISION) / PRECISION;
}

static void fight(struct work *work, const struct battle *battle, int attacker, struct cell post,
                  struct health *own, int defender, struct health *other) {
    const struct unit *unit = &battle->units[attacker];
    const struct unit *foe = &battle->units[defender];
    struct damage_distribution attack = volley_prepare(
        battle->rules, unit, (struct fighter){foe, battle_cover(battle, foe, foe->cell)});
    struct damage_distribution counter;
    bool answers = unit_can_strike(foe, cell_distance(post, foe->cell));
    if (answers)
        counter = volley_prepare(battle->rules, foe,
                                 (struct fighter){unit, battle_cover(battle, unit, post)});
    health_fight(own, &attack, other, answers ? &counter : NULL);
    work_spend(work, 256);
}

// One that the victim cannot answer, if there is any.
static struct cell choose_post(struct cell_list posts, const struct unit *victim) {
    for (int i = 0; i < posts.count; i++)
        if (!unit_can_strike(victim, cell_distance(posts.cells[i], victim->cell)))
            return posts.cells[i];
    return posts.cells[0];
}

static void add_attacker(struct work *work, const struct plan *plan, int foe,
                         struct health *healths, struct danger *dangers) {
    const struct battle *battle = &plan->battle;
    struct arena_mark before_reach = work_mark(work);
    struct reach reach = reach_find(work, battle, foe, WITHOUT_FRIENDS);
    for (int i = 0; i < plan->count; i++) {
        int unit = plan->steps[i].order.unit;
        struct arena_mark mark = work_mark(work);
        struct cell_list posts =
            attack_origins(work, &battle->units[foe], &reach, battle->units[unit].cell);
        if (posts.count > 0) {
            struct health fresh = healths[foe];
            fight(work, battle, foe, choose_post(posts, &battle->units[unit]), &fresh, unit,
                  &healths[unit]);
            dangers[i].attackers[dangers[i].count++] = (int16_t)foe;
        }
        work_release(work, mark);
    }
    work_release(work, before_reach);
    work_spend(work, 2L * plan->count);
}

const struct danger *plan_dangers(struct work *work, const struct plan *plan) {
    const struct battle *battle = &plan->battle;
    struct danger *dangers = NEW_ZEROED(work, struct danger, plan->count);
    struct health *healths = NEW_ARRAY(work, struct health, battle->unit_count);
    for (int i = 0; i < battle->unit_count; i++)
        if (unit_is_alive(&battle->units[i]))
            health_start(&healths[i], battle->units[i].hp);
    for (int i = 0; i < plan->count; i++) {
        struct order order = plan->steps[i].order;
        dangers[i].attackers = NEW_ARRAY(work, int16_t, battle->unit_count);
        if (order.target != NOBODY)
            fight(work, battle, order.unit, order.cell, &healths[order.unit], order.target,
                  &healths[order.target]);
    }
    for (int foe = 0; plan->count > 0 && foe < battle->unit_count; foe++)
        if (unit_opposes(&battle->units[plan->steps[0].order.unit], &battle->units[foe]) &&
            unit_is_armed(&battle->units[foe]) && chance_of_death(&healths[foe]) < 1)
            add_attacker(work, plan, foe, healths, dangers);
    for (int i = 0; i < plan->count; i++)
        dangers[i].death = chance_of_death(&healths[plan->steps[i].order.unit]);
    return dangers;
}
