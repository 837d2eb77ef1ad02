#include "core/tactics/ai/search/rehearsal.h"

#include "core/tactics/ai/careful/careful.h"
#include "core/tactics/ai/policy.h"
#include "core/tactics/ai/search/playout.h"

static const float CLEARLY = 0.15F; // of an average unit

static float value_left(const struct evaluator *evaluator, const struct game *game) {
    const struct planning_group *group = evaluator->lookahead.group;
    const struct mission *mission = &group->turn->mission;
    const struct battle *battle = &game->battle;
    float value = game->winner == NO_WINNER ? 0 : game->winner == mission->side ? 1 : -GAME;
    for (const struct member *member = group->members; member < group->members + group->count;
         member++) {
        int hp = battle->units[member->index].hp;
        if (hp > 0)
            value +=
                (member->camp == OURS ? 1 : -evaluator->aggression) *
                (member->life_value + member->level_value * (float)hp / (float)member->health.step);
    }
    for (int i = 0; i < battle->level->trigger_count; i++)
        if (battle->level->triggers[i].wanted_by == mission->side &&
            !has_trigger(&battle->pending, i))
            value += SIDE_GOAL * group->turn->weights[W_APPROACH];
    return value;
}

static bool has_lasted(const struct battle *now, const struct battle *start, int rounds) {
    return now->round - start->round + (now->team == start->team) > rounds;
}

// The mean value of the games.
static float rehearse(const struct evaluator *evaluator, struct budget budget,
                      const struct action *actions, int count) {
    const struct turn_context *turn = evaluator->lookahead.group->turn;
    const struct battle *start = turn->battle;
    struct ai_config *configs = NEW_ZEROED(turn->work, struct ai_config, start->level->team_count);
    for (int team = 0; team < start->level->team_count; team++)
        configs[team].policy =
            start->level->sides[team] == turn->mission.side ? POLICY_CAREFUL : POLICY_GREEDY;
    struct players players = {configs, turn->memory,
                              .actions = NEW_ARRAY(turn->work, struct action, start->unit_count)};
    struct game game = game_create(turn->work, start);
    float total = 0;
    for (int i = 0; i < budget.rehearsals; i++) {
        game_restore(&game, start);
        game.seed = scramble((uint64_t)i + 1);
        play_actions(turn->memory, &game, actions, count);
        for (game_go_on(&game); !game.over && !has_lasted(&game.battle, start, budget.rounds);
             game_go_on(&game)) {
            players_decide(&players, &game);
            for (struct action action; players_next(&players, &game, &action);)
                game_apply(&game, action);
        }
        total += value_left(evaluator, &game);
    }
    return total / (float)budget.rehearsals;
}

int prefer_careful(const struct evaluator *evaluator, struct budget budget,
                   struct action actions[MOST_MOVERS], int count) {
    const struct turn_context *turn = evaluator->lookahead.group->turn;
    struct plan plan = plan_begin(turn->work, turn->battle, NULL);
    careful_turn(turn->memory, &plan, (struct ai_config){.policy = POLICY_CAREFUL}, WHOLE_TURN);
    struct action others[MOST_MOVERS];
    int other_count = min_int(plan.count, MOST_MOVERS);
    for (int i = 0; i < other_count; i++)
        others[i] = plan.steps[i].action;
    if (rehearse(evaluator, budget, others, other_count) <=
        rehearse(evaluator, budget, actions, count) + CLEARLY)
        return count;
    memcpy(actions, others, (size_t)other_count * sizeof *others);
    return other_count;
}
