#include "core/tactics/ai/search/search.h"

#include "core/tactics/ai/approach.h"
#include "core/tactics/ai/careful/careful.h"
#include "core/tactics/ai/search/anneal.h"
#include "core/tactics/ai/search/effort.h"
#include "core/tactics/ai/search/finish.h"
#include "core/tactics/ai/search/gather.h"
#include "core/tactics/ai/search/lone.h"
#include "core/tactics/ai/search/selection.h"
#include "core/tactics/game/actions.h"

struct action_list search_actions(struct ai_memory *memory, const struct battle *battle, int top) {
    struct turn_context turn = turn_context_create(memory, battle, NULL);
    return rank_lone_actions(&turn, top);
}

// The annealer's plan spares its own units, so it is kept if it is as likely to win.
static bool matches(struct lookahead *lookahead, struct candidate_plan plan,
                    const struct finish *finish) {
    const double ROUNDING = 1e-4; // of single precision
    return finish->targets &&
           lookahead_kill_chance(lookahead, &plan, finish->targets) >= finish->chance - ROUNDING;
}

// Plans the next group, and says how many units that was: 0 if the finish is better.
static int decide(struct turn_context *turn, int effort, const struct finish *finish,
                  struct action decisions[MOST_MOVERS]) {
    bool is_lone = count_waiting(turn->battle) == 1 && finish->count == 0;
    if (is_lone && turn->battle->actor == NOBODY) {
        decisions[0] = rank_lone_actions(turn, 1).actions->action;
        return 1;
    }
    struct planning_group *group = gather_group(turn);
    struct evaluator *evaluator = evaluator_create(group);
    struct budget budget = budget_for(group, effort);
    if (is_lone) { // under initiative there are no phases for the evaluator to look through
        decisions[0] = select_action(evaluator, budget.playouts);
        return 1;
    }
    struct annealer *annealer = annealer_create(evaluator);
    struct candidate_plan best = anneal_plan(annealer, budget.trials);
    if (finish->count > 0 && !matches(&evaluator->lookahead, best, finish))
        return 0;
    bool is_last = group->movers == count_waiting(turn->battle);
    if (is_last && finish->count == 0 && budget.playouts >= LEAST_PLAYOUTS) {
        select_plan(annealer, best, budget.playouts, decisions);
        return group->movers;
    }
    put_waits_last(annealer, &best);
    int count = list_actions(group, &best, decisions);
    if (!is_last)
        lookahead_commit(&evaluator->lookahead, &best); // for the groups that follow
    return count;
}

// Whether another of the side has a later phase in this round.
static bool ally_follows(const struct turn_context *turn) {
    const struct battle *battle = turn->battle;
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count; unit++)
        if (unit->side == turn->mission.side &&
            goes_before(battle, first_waiting(battle), unit->def->number) &&
            unit_is_on_board(unit) && (unit_may_attack(unit) || unit->runner_for))
            return true;
    return false;
}

// A unit with a goal is planned as if it would wait where it stands. It walks once the rest have
// moved, so that it is in nobody's way.
static void walk_to_goals(struct ai_memory *memory, struct plan *plan, const struct action *actions,
                          int count) {
    const struct battle *battle = &plan->game.battle;
    for (const struct action *action = actions; action < actions + count; action++) {
        if (!is_waiting(battle, action->unit))
            continue;
        struct reach reach =
            reach_to_act(memory->work, battle, &battle->units[action->unit], AMONG_ALL);
        plan_add(plan, wait_at(action->unit, step_to_goal(memory, battle, action->unit, &reach)));
    }
}

// Says whether all could be added: a trigger may end that, and so may a step that needs a death.
static bool add_steps(struct ai_memory *memory, struct plan *plan, const struct action *actions,
                      int count, bool is_finish) {
    const struct battle *battle = &plan->game.battle;
    int pending = count_triggers(battle);
    for (const struct action *action = actions; action < actions + count; action++) {
        if (pending != count_triggers(battle) ||
            (is_finish && check_action(memory->work, battle, *action) != LEGAL))
            return false;
        if (is_finish || action->kind != ACTION_WAIT || !battle->units[action->unit].has_goal)
            plan_add(plan, *action);
    }
    if (pending != count_triggers(battle))
        return false;
    int walkers = plan->count;
    walk_to_goals(memory, plan, actions, count);
    return !is_finish && plan->count == walkers;
}

static bool has_fight(const struct plan *plan) {
    bool any = false;
    for (int i = 0; i < plan->count; i++)
        any |= is_attack(plan->steps[i].action);
    return any;
}

static void take_goals(struct work *work, struct plan *plan) {
    const struct battle *battle = &plan->game.battle;
    for (int i = 0; i < battle->unit_count; i++) {
        if (!battle->units[i].has_goal || !is_waiting(battle, i))
            continue;
        struct reach reach = reach_to_act(work, battle, &battle->units[i], AMONG_ALL);
        if (must_take_goal(&battle->units[i], &reach))
            plan_add(plan, wait_at(i, battle->units[i].goal));
    }
}

// At the least effort, the fights are left to `careful`. Says whether it had any.
static bool fight_as_careful(struct ai_memory *memory, struct plan *plan, enum plan_extent extent) {
    struct arena_mark mark = work_mark(memory->work);
    struct plan trial = plan_begin(memory->work, &plan->game.battle, NULL);
    careful_turn(memory, &trial, (struct ai_config){.policy = POLICY_CAREFUL}, extent);
    bool fights = has_fight(&trial);
    for (int i = 0; fights && i < trial.count; i++)
        plan_add(plan, trial.steps[i].action);
    if (!fights)
        work_release(memory->work, mark);
    return fights;
}

void search_turn(struct ai_memory *memory, struct plan *plan, struct ai_config config,
                 enum plan_extent extent) {
    struct work *work = memory->work;
    const struct battle *battle = &plan->game.battle;
    take_goals(work, plan);
    if (first_waiting(battle) == NOBODY)
        return;
    struct turn_context turn = turn_context_create(memory, battle, config.weights);
    bool is_last_chance = turn.mission.rounds_left == 1 && !ally_follows(&turn);
    struct finish finish = count_waiting(battle) > 1 || is_last_chance
                               ? find_finish(&turn.mission, is_last_chance, config.effort)
                               : (struct finish){0};
    if (config.effort == 1 && finish.count == 0 && fight_as_careful(memory, plan, extent))
        return;
    for (;; finish.count = 0) {
        struct action decisions[MOST_MOVERS];
        struct arena_mark mark = work_mark(work);
        int count = decide(&turn, config.effort, &finish, decisions);
        work_release(work, mark);
        bool as_foreseen = add_steps(memory, plan, count ? decisions : finish.actions,
                                     count ? count : finish.count, count == 0);
        if (first_waiting(battle) == NOBODY || (extent == TO_FIRST_FIGHT && has_fight(plan)))
            return;
        if (!as_foreseen)
            turn = turn_context_create(memory, battle, config.weights);
    }
}
