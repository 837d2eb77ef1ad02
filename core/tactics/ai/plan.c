#include "core/tactics/ai/plan.h"

#include <string.h>

#include "core/tactics/odds.h"
#include "core/tactics/reach.h"

struct plan plan_begin(struct work *work, const struct battle *battle, const bool *waiting) {
    struct plan plan = {.battle = battle_copy(work, battle)};
    plan.waiting = NEW_ARRAY(work, bool, battle->unit_count);
    for (int i = 0; i < battle->unit_count; i++) {
        plan.waiting[i] = waiting[i];
        plan.length += waiting[i];
    }
    plan.steps = NEW_ARRAY(work, struct step, plan.length);
    plan.kept = work_mark(work);
    return plan;
}

struct cell_list plan_path(struct work *work, const struct battle *battle, int unit,
                           struct cell end) {
    const struct unit *mover = &battle->units[unit];
    bool stays = cell_equal(mover->cell, end);
    struct cell_list path = {NEW_ARRAY(work, struct cell, stays ? 1 : mover->move + 1), 1};
    path.cells[0] = end;
    if (stays)
        return path;
    struct arena_mark mark = work_mark(work);
    struct reach reach = reach_find(work, battle, unit, AMONG_FRIENDS);
    struct cell_list found = reach_path(work, &reach, end);
    path.count = found.count;
    memcpy(path.cells, found.cells, (size_t)found.count * sizeof(struct cell));
    work_release(work, mark);
    return path;
}

void plan_add(struct work *work, struct plan *plan, struct order order) {
    int unit = order.unit;
    int target = order.target;
    struct cell cell = order.cell;
    struct step step = {.order = order, .path = plan_path(work, &plan->battle, unit, cell)};
    if (target != NOBODY) {
        struct fight fight = fight_on_map(&plan->battle, unit, cell, target);
        struct odds odds = fight_odds(work, &fight);
        step.kill = odds.kill;
        step.death = odds.death;
        step.expected_damage = fight_expected_damage(&fight, ATTACKER);
    }
    battle_move(&plan->battle, unit, cell);
    plan->waiting[unit] = false;
    plan->steps[plan->count++] = step;
    plan->kept = work_mark(work);
}
