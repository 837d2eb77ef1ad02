#include "core/tactics/ai/search/search.h"

#include "core/tactics/ai/search/anneal.h"
#include "core/tactics/ai/search/effort.h"
#include "core/tactics/ai/search/finish.h"
#include "core/tactics/ai/search/gather.h"
#include "core/tactics/ai/search/lone.h"
#include "core/tactics/ai/search/selection.h"

struct action_list search_actions(struct ai_memory *memory, const struct battle *battle, int unit,
                                  int top) {
    bool *waiting = NEW_ZEROED(memory->work, bool, battle->unit_count);
    waiting[unit] = true;
    struct turn_context turn = turn_context_create(memory, battle, waiting, NULL);
    return rank_lone_actions(&turn, waiting, top);
}

// The annealer's plan spares its own units, so it is kept if it is as likely to win.
static bool matches(struct lookahead *lookahead, struct candidate_plan plan,
                    const struct finish *finish) {
    const double ROUNDING = 1e-4; // of single precision
    return finish->targets &&
           lookahead_kill_chance(lookahead, &plan, finish->targets) >= finish->chance - ROUNDING;
}

// Plans the next group, and says how many units that was: 0 if the finish is better.
static int decide(struct turn_context *turn, const struct plan *plan, int effort,
                  const struct finish *finish, struct action decisions[MOST_MOVERS]) {
    if (plan->length - plan->count == 1 && finish->count == 0) {
        decisions[0] = rank_lone_actions(turn, plan->waiting, 1).actions->action;
        return 1;
    }
    struct planning_group *group = gather_group(turn, plan->waiting);
    struct evaluator *evaluator = evaluator_create(group);
    struct annealer *annealer = annealer_create(evaluator);
    struct budget budget = budget_for(group, effort);
    struct candidate_plan best = anneal_plan(annealer, budget.trials);
    if (finish->count > 0 && !matches(&evaluator->lookahead, best, finish))
        return 0;
    if (finish->count == 0 && budget.playouts >= LEAST_PLAYOUTS)
        best = select_plan(annealer, plan->waiting, best, budget.playouts);
    put_waits_last(annealer, &best);
    lookahead_commit(&evaluator->lookahead, &best);
    return list_actions(group, &best, decisions);
}

// Whether another team of the side has yet to act in this round.
static bool ally_follows(const struct turn_context *turn) {
    const struct battle *battle = turn->battle;
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count; unit++)
        if (unit->side == turn->side && unit->team > turn->team && unit_is_on_board(unit) &&
            (unit_may_attack(unit) || unit->runner_for))
            return true;
    return false;
}

void search_turn(struct ai_memory *memory, struct plan *plan, struct ai_config config,
                 enum plan_extent extent) {
    if (plan->length == 0)
        return;
    struct work *work = memory->work;
    struct turn_context turn =
        turn_context_create(memory, &plan->battle, plan->waiting, config.weights);
    bool is_last_chance = turn.rounds_left == 1 && !ally_follows(&turn);
    struct finish finish = plan->length > 1 || is_last_chance
                               ? find_finish(work, plan, is_last_chance)
                               : (struct finish){0};
    for (bool fights = false; plan->count < plan->length && !(fights && extent == TO_FIRST_FIGHT);
         finish.count = 0) {
        struct action decisions[MOST_MOVERS];
        struct arena_mark mark = work_mark(work);
        int count = decide(&turn, plan, config.effort, &finish, decisions);
        work_release(work, mark);
        for (int i = 0; i < count; i++) {
            plan_add(work, plan, decisions[i]);
            fights |= decisions[i].weapon != NO_WEAPON;
        }
        if (count > 0)
            continue;
        plan_finish(work, plan, &finish);
        fights = true;
        if (plan->count < plan->length)
            turn = turn_context_create(memory, &plan->battle, plan->waiting, config.weights);
    }
}
