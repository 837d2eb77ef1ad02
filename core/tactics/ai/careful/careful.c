#include "core/tactics/ai/careful/careful.h"

#include "core/tactics/ai/greedy.h"

void careful_turn(struct ai_memory *memory, struct plan *plan, struct ai_config config,
                  enum plan_extent extent) {
    (void)config;
    do
        plan_add(plan,
                 greedy_action(memory, &plan->game.battle, first_waiting(&plan->game.battle)));
    while (extent == WHOLE_TURN && first_waiting(&plan->game.battle) != NOBODY);
}
struct action_list careful_actions(struct ai_memory *memory, const struct battle *battle,
                                   struct ai_config config, int unit, int top) {
    (void)config;
    return greedy_actions(memory, battle, unit, top);
}
