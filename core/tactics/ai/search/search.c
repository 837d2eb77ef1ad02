#include "core/tactics/ai/search/search.h"

#include "core/tactics/ai/search/anneal.h"
#include "core/tactics/ai/search/gather.h"
#include "core/tactics/ai/search/lone.h"

enum { LEAST_TRIALS = 32 }; // for each unit at effort 1; each step of effort doubles them

struct action_list search_actions(struct ai_memory *memory, const struct battle *battle, int unit,
                                  int top) {
    bool *waiting = NEW_ZEROED(memory->work, bool, battle->unit_count);
    waiting[unit] = true;
    struct turn_context turn = turn_context_create(memory, battle, waiting, NULL);
    return rank_lone_actions(&turn, waiting, top);
}

// Plans the next group, and says how many units that was.
static int decide(struct turn_context *turn, const struct plan *plan, int effort,
                  struct action decisions[MOST_MOVERS]) {
    if (plan->length - plan->count == 1) {
        decisions[0] = rank_lone_actions(turn, plan->waiting, 1).actions->action;
        return 1;
    }
    struct planning_group *group = gather_group(turn, plan->waiting);
    struct evaluator *evaluator = evaluator_create(group);
    struct candidate_plan best = anneal_plan(evaluator, LEAST_TRIALS << (effort - 1));
    lookahead_commit(&evaluator->lookahead, &best);
    for (int i = 0; i < group->movers; i++)
        decisions[i] = option_action(group, best.sequence[i], best.options[best.sequence[i]]);
    return group->movers;
}

void search_turn(struct ai_memory *memory, struct plan *plan, struct ai_config config,
                 enum plan_extent extent) {
    if (plan->length == 0)
        return;
    struct work *work = memory->work;
    struct turn_context turn =
        turn_context_create(memory, &plan->battle, plan->waiting, config.weights);
    bool fights = false;
    while (plan->count < plan->length && !(fights && extent == TO_FIRST_FIGHT)) {
        struct action decisions[MOST_MOVERS];
        struct arena_mark mark = work_mark(work);
        int count = decide(&turn, plan, config.effort, decisions);
        work_release(work, mark);
        for (int i = 0; i < count; i++) {
            plan_add(work, plan, decisions[i]);
            fights |= decisions[i].weapon != NO_WEAPON;
        }
    }
}
