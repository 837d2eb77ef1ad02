#include "core/tactics/plan.h"

#include "core/tactics/fight/forecast.h"
#include "core/tactics/reach.h"

struct step describe_action(struct work *work, const struct battle *battle, struct action action) {
    return describe_known_action(work, battle, action, NULL);
}

struct step describe_known_action(struct work *work, const struct battle *battle,
                                  struct action action, const struct odds *known) {
    struct step step = {action,
                        .path = path_to(work, battle, &battle->units[action.unit], action.cell)};
    if (action.weapon == NO_WEAPON)
        return step;
    struct arena_mark mark = work_mark(work);
    struct engagement engagement = engagement_of(battle, action);
    struct fight fight;
    fight_prepare(&fight, work, battle->rules, &engagement);
    struct odds odds = known ? *known : fight_odds(&fight);
    step.kill = odds.kill;
    step.death = odds.death;
    step.expected_damage = fight_forecast(&fight, ATTACKER).expected_damage;
    work_release(work, mark);
    return step;
}

struct plan plan_begin(struct work *work, const struct battle *battle, const bool *waiting,
                       bool described) {
    struct plan plan = {.battle = battle_copy(work, battle), .described = described};
    plan.waiting = NEW_ARRAY(work, bool, battle->unit_count);
    for (int i = 0; i < battle->unit_count; i++) {
        plan.waiting[i] = waiting[i];
        plan.length += waiting[i];
    }
    plan.steps = NEW_ARRAY(work, struct step, plan.length);
    plan.kept = work_mark(work);
    return plan;
}

void plan_add(struct work *work, struct plan *plan, struct action action) {
    ASSERT(plan->waiting[action.unit]);
    plan->steps[plan->count] = plan->described ? describe_action(work, &plan->battle, action)
                                               : (struct step){.action = action};
    plan->count++;
    battle_move(&plan->battle, action.unit, action.cell);
    if (action.item != NO_ITEM)
        battle_use_item(&plan->battle, action);
    plan->waiting[action.unit] = false;
    plan->kept = work_mark(work);
}
