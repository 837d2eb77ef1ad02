#include "core/tactics/ai/search/rehearsal.h"

#include "core/tactics/ai/careful/careful.h"
#include "core/tactics/ai/greedy.h"
#include "core/tactics/ai/search/playout.h"
#include "core/tactics/game/actions.h"

static const float CLEARLY = 0.15F; // of an average unit

static float value_left(const struct evaluator *evaluator, const struct game *game) {
    const struct planning_group *group = evaluator->lookahead.group;
    const struct mission *mission = &group->turn->mission;
    const struct battle *battle = &game->battle;
    float value = game->winner == NO_WINNER ? 0 : game->winner == mission->side ? 1 : -GAME;
    for (const struct member *member = group->members; member < group->members + group->count;
         member++)
        value += (member->camp == OURS ? 1 : -evaluator->aggression) * value_in(battle, member);
    for (int i = 0; i < battle->level->trigger_count; i++)
        if (battle->level->triggers[i].wanted_by == mission->side &&
            !has_trigger(&battle->pending, i))
            value += SIDE_GOAL * group->turn->weights[W_APPROACH];
    return value;
}

static bool has_lasted(const struct battle *now, const struct battle *start, int rounds) {
    return now->round - start->round + (now->team == start->team) > rounds;
}

// Writes as many of its actions as fit, and gives their count.
static int careful_plan(struct ai_memory *memory, const struct battle *battle,
                        enum plan_extent extent, struct action actions[MOST_MOVERS]) {
    struct arena_mark mark = work_mark(memory->work);
    struct plan plan = plan_begin(memory->work, battle, NULL);
    careful_turn(memory, &plan, (struct ai_config){.policy = POLICY_CAREFUL}, extent);
    int count = min_int(plan.count, MOST_MOVERS);
    for (int i = 0; i < count; i++)
        actions[i] = plan.steps[i].action;
    work_release(memory->work, mark);
    return count;
}

static void play_on(const struct turn_context *turn, struct game *game) {
    const struct battle *battle = &game->battle;
    struct action actions[MOST_MOVERS];
    if (battle->level->sides[battle->team] == turn->mission.side)
        play_actions(turn->memory, game, actions,
                     careful_plan(turn->memory, battle, TO_FIRST_FIGHT, actions));
    else
        game_apply(game, greedy_action(turn->memory, battle, first_waiting(battle)));
}

// The mean value of the games.
static float rehearse(const struct evaluator *evaluator, struct budget budget,
                      const struct action *actions, int count) {
    const struct turn_context *turn = evaluator->lookahead.group->turn;
    struct game game = game_create(turn->work, turn->battle);
    float total = 0;
    for (int i = 0; i < budget.rehearsals; i++) {
        game_restore(&game, turn->battle);
        game.seed = scramble((uint64_t)i + 1);
        play_actions(turn->memory, &game, actions, count);
        for (game_go_on(&game);
             !game.over && !has_lasted(&game.battle, turn->battle, budget.rounds);
             game_go_on(&game))
            play_on(turn, &game);
        total += value_left(evaluator, &game);
    }
    return total / (float)budget.rehearsals;
}

int prefer_careful(const struct evaluator *evaluator, struct budget budget,
                   struct action actions[MOST_MOVERS], int count) {
    const struct turn_context *turn = evaluator->lookahead.group->turn;
    struct action others[MOST_MOVERS];
    int other_count = careful_plan(turn->memory, turn->battle, WHOLE_TURN, others);
    if (rehearse(evaluator, budget, others, other_count) <=
        rehearse(evaluator, budget, actions, count) + CLEARLY)
        return count;
    memcpy(actions, others, (size_t)other_count * sizeof *others);
    return other_count;
}
