#include "core/tactics/ai/policy.h"

#include "core/tactics/ai/classic.h"
#include "core/tactics/ai/greedy.h"
#include "core/tactics/ai/search/search.h"

struct ai_memory *policy_memory(struct work *work, const struct battle *battle,
                                enum policy policy) {
    return policy == POLICY_CLASSIC ? NULL : ai_memory_create(work, battle);
}

struct action_list policy_actions(struct work *work, const struct battle *battle,
                                  enum policy policy, int unit, int top) {
    if (policy == POLICY_CLASSIC)
        return classic_actions(work, battle, unit, top);
    struct ai_memory *memory = ai_memory_create(work, battle);
    return policy == POLICY_GREEDY ? greedy_actions(memory, battle, unit, top)
                                   : search_actions(memory, battle, unit, top);
}

static struct action act_alone(struct work *work, struct ai_memory *memory,
                               const struct battle *battle, enum policy policy, int unit) {
    return policy == POLICY_GREEDY ? greedy_action(memory, battle, unit)
                                   : classic_actions(work, battle, unit, 1).actions->action;
}

void policy_plan(struct work *work, struct ai_memory *memory, struct plan *plan,
                 struct ai_config config) {
    if (config.policy == POLICY_SEARCH)
        search_turn(memory, plan, config, WHOLE_TURN);
    for (int unit = 0; unit < plan->battle.unit_count; unit++)
        if (plan->waiting[unit])
            plan_add(work, plan, act_alone(work, memory, &plan->battle, config.policy, unit));
}

int policy_next_actions(struct work *work, struct ai_memory *memory, const struct battle *battle,
                        const bool *waiting, int first, struct ai_config config,
                        struct action *actions) {
    if (config.policy != POLICY_SEARCH) {
        actions[0] = act_alone(work, memory, battle, config.policy, first);
        return 1;
    }
    struct plan plan = plan_begin(work, battle, waiting, false);
    search_turn(memory, &plan, config, TO_FIRST_FIGHT);
    int count = 0;
    for (bool fights = false; count < plan.count && !fights; count++) {
        actions[count] = plan.steps[count].action;
        fights = actions[count].weapon != NO_WEAPON;
    }
    return count;
}
