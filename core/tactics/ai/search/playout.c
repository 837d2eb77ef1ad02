#include "core/tactics/ai/search/playout.h"

#include "core/tactics/ai/careful/careful.h"
#include "core/tactics/ai/greedy.h"
#include "core/tactics/game/actions.h"

// A unit outside the group is taken to be an average one.
struct playouts playouts_create(const struct evaluator *evaluator) {
    const struct planning_group *group = evaluator->lookahead.group;
    const struct turn_context *turn = group->turn;
    const struct battle *battle = turn->battle;
    struct price *prices = NEW_ARRAY(turn->work, struct price, battle->unit_count);
    float share = turn->weights[W_LIFE_SHARE];
    for (int i = 0; i < battle->unit_count; i++)
        prices[i] = (struct price){share, (1 - share) / (float)battle->units[i].def->max_hp};
    for (const struct member *member = group->members; member < group->members + group->count;
         member++)
        prices[member->index] =
            (struct price){member->life_value, member->level_value / (float)member->health.step};
    for (int i = 0; i < battle->unit_count; i++) {
        float sign = battle->units[i].side == turn->mission.side
                         ? 1
                         : -evaluator->aggression * turn->weights[W_PLAYED_AGGRESSION];
        prices[i] = (struct price){sign * prices[i].life, sign * prices[i].hp};
    }
    return (struct playouts){turn, prices, game_create(turn->work, battle), 0};
}

static float material(const struct playouts *playouts) {
    const struct battle *battle = &playouts->game.battle;
    float total = 0;
    for (int i = 0; i < battle->unit_count; i++)
        if (unit_is_alive(&battle->units[i]))
            total += playouts->prices[i].life + playouts->prices[i].hp * (float)battle->units[i].hp;
    return total;
}

// Objectives that name a unit are in its price, and so is a rout.
static float standing(const struct playouts *playouts) {
    const struct game *game = &playouts->game;
    const struct level *level = game->battle.level;
    int side = playouts->turn->mission.side;
    float value = material(playouts);
    if (game->winner != NO_WINNER && game->ending != ROUT &&
        level->objectives[game->ending].kind != OBJECTIVE_DEFEAT)
        value += game->winner == side ? GAME : -GAME;
    for (int i = 0; i < level->trigger_count; i++)
        if (level->triggers[i].wanted_by == side && !has_trigger(&game->battle.pending, i))
            value += SIDE_GOAL * playouts->turn->weights[W_APPROACH];
    return value;
}

static float expected_gain(const struct playouts *playouts, struct action attack) {
    const struct battle *battle = &playouts->game.battle;
    struct price own = playouts->prices[attack.unit];
    float gain = 0;
    for (int victim = NOBODY; (victim = next_victim(battle, attack, victim)) != NOBODY;) {
        struct engagement engagement;
        engage(&engagement, battle, attack, victim);
        struct fight_summary odds =
            summarize(playouts->turn->memory->fights, &engagement,
                      pair_fingerprint(&battle->units[attack.unit], &battle->units[victim]));
        struct price other = playouts->prices[victim];
        gain -= other.life * (float)odds.kill + other.hp * odds.dealt +
                own.life * (float)odds.death + own.hp * odds.taken;
    }
    return gain;
}

// A few games are too few for luck to even out, so it is added up, to be taken off the result.
static void play(struct playouts *playouts, struct action action) {
    bool rolls = is_attack(action);
    playouts->luck -= rolls ? material(playouts) + expected_gain(playouts, action) : 0;
    game_apply(&playouts->game, action);
    playouts->luck += rolls ? material(playouts) : 0;
}

// A unit whose action the dice or a trigger have made impossible is left to `careful`.
static void play_plan(struct playouts *playouts, const struct action *actions, int count) {
    const struct game *game = &playouts->game;
    for (int i = 0; i < count && !game->over; i++) {
        struct arena_mark mark = work_mark(game->work);
        bool holds = check_action(game->work, &game->battle, actions[i]) == LEGAL;
        work_release(game->work, mark);
        if (holds)
            play(playouts, actions[i]);
    }
}

static void play_careful(struct playouts *playouts) {
    struct game *game = &playouts->game;
    struct arena_mark mark = work_mark(game->work);
    struct plan plan = plan_begin(game->work, &game->battle, NULL);
    careful_turn(playouts->turn->memory, &plan, (struct ai_config){.policy = POLICY_CAREFUL},
                 TO_FIRST_FIGHT);
    for (int i = 0, triggers = count_triggers(&game->battle);
         i < plan.count && !game->over && triggers == count_triggers(&game->battle); i++)
        play(playouts, plan.steps[i].action);
    work_release(game->work, mark);
}

// Whether the phase that began the play-out has come round often enough. Under initiative once
// will do, as friends and foes then answer each other within a round.
static bool has_lasted(const struct battle *now, const struct battle *start) {
    int rounds = now->round - start->round;
    return start->actor == NOBODY ? rounds + (now->team == start->team) > 2
                                  : rounds + !goes_before(now, now->actor, start->actor) > 1;
}

float play_out(struct playouts *playouts, const struct action *actions, int count, int number) {
    const struct turn_context *turn = playouts->turn;
    struct game *game = &playouts->game;
    const struct battle *battle = &game->battle;
    game_restore(game, turn->battle);
    game->seed = scramble((uint64_t)number + 1);
    playouts->luck = 0;
    float before = standing(playouts);
    play_plan(playouts, actions, count);

    for (game_go_on(game); !game->over && !has_lasted(battle, turn->battle); game_go_on(game)) {
        if (battle->level->sides[battle->team] != turn->mission.side && number % 2 == 1)
            play(playouts, greedy_action(turn->memory, battle, first_waiting(battle)));
        else
            play_careful(playouts);
    }
    return standing(playouts) - before - playouts->luck;
}
