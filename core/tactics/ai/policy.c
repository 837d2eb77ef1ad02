#include "core/tactics/ai/policy.h"

#include "core/tactics/ai/careful/careful.h"
#include "core/tactics/ai/classic.h"
#include "core/tactics/ai/greedy.h"
#include "core/tactics/ai/search/search.h"

struct action_list policy_actions(struct work *work, const struct battle *battle,
                                  struct ai_config config, int unit, int top) {
    if (config.policy == POLICY_CLASSIC)
        return classic_actions(work, battle, unit, top);
    struct ai_memory *memory = ai_memory_create(work, battle);
    struct battle alone = battle_copy(work, battle);
    for (int i = 0; i < battle->unit_count; i++)
        alone.units[i].acted = i != unit && (has_phase(battle, i) || battle->units[i].acted);
    if (config.policy == POLICY_SEARCH && battle->actor == NOBODY && !battle->units[unit].has_goal)
        return search_actions(memory, &alone, top);
    return config.policy == POLICY_GREEDY ? greedy_actions(memory, &alone, unit, top)
                                          : careful_actions(memory, &alone, config, top);
}

static bool goes_in_order(enum policy policy) {
    return policy == POLICY_CLASSIC || policy == POLICY_GREEDY;
}

static struct action act_in_order(struct work *work, struct ai_memory *memory,
                                  const struct battle *battle, enum policy policy) {
    int unit = first_waiting(battle);
    return policy == POLICY_GREEDY ? greedy_action(memory, battle, unit)
                                   : classic_actions(work, battle, unit, 1).actions->action;
}

static void plan_together(struct ai_memory *memory, struct plan *plan, struct ai_config config,
                          enum plan_extent extent) {
    (config.policy == POLICY_SEARCH ? search_turn : careful_turn)(memory, plan, config, extent);
}

void policy_plan(struct ai_memory *memory, struct plan *plan, struct ai_config config) {
    if (!goes_in_order(config.policy))
        plan_together(memory, plan, config, WHOLE_TURN);
    while (first_waiting(&plan->game.battle) != NOBODY)
        plan_add(plan, act_in_order(plan->game.work, memory, &plan->game.battle, config.policy));
}

struct players players_create(struct work *work, const struct battle *battle,
                              const struct ai_config *configs) {
    struct players players = {configs,
                              .actions = NEW_ARRAY(work, struct action, battle->unit_count)};
    for (int team = 0; team < battle->level->team_count && !players.memory; team++)
        if (configs[team].policy != POLICY_CLASSIC)
            players.memory = ai_memory_create(work, battle);
    return players;
}

void players_decide(struct players *players, const struct game *game) {
    const struct battle *battle = &game->battle;
    struct ai_config config = players->configs[battle->team];
    config.seed = game->seed;
    struct arena_mark mark = work_mark(game->work);
    players->count = players->played = 0;
    players->triggers = count_triggers(battle);
    if (goes_in_order(config.policy)) {
        players->actions[0] = act_in_order(game->work, players->memory, battle, config.policy);
        players->count = 1;
    } else {
        struct plan plan = plan_begin(game->work, battle, NULL);
        plan_together(players->memory, &plan, config, TO_FIRST_FIGHT);
        for (bool fights = false; players->count < plan.count && !fights; players->count++) {
            players->actions[players->count] = plan.steps[players->count].action;
            fights = is_attack(players->actions[players->count]);
        }
    }
    work_release(game->work, mark);
}

bool players_next(struct players *players, const struct game *game, struct action *action) {
    if (game->over || players->played == players->count ||
        players->triggers != count_triggers(&game->battle))
        return false;
    *action = players->actions[players->played++];
    return true;
}
