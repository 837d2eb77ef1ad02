#include "core/tactics/plan.h"

#include "core/tactics/reach.h"

struct step describe_action(struct work *work, const struct battle *battle, struct action action,
                            struct attack_odds odds) {
    return (struct step){action, path_to(work, battle, &battle->units[action.unit], action.cell),
                         odds, forecast_damage(work, battle, action)};
}

struct plan plan_begin(struct work *work, const struct battle *battle, struct fight_cache *fights) {
    struct plan plan = {game_create(work, battle),
                        .steps = NEW_ARRAY(work, struct step, count_waiting(battle))};
    plan.game.judged = false;
    plan.game.fights = fights;
    plan.kept = work_mark(work);
    return plan;
}

void plan_add(struct plan *plan, struct action action) {
    struct game *game = &plan->game;
    const struct battle *battle = &game->battle;
    struct step step = {.action = action};
    if (game->fights)
        step =
            describe_action(game->work, battle, action, attack_odds(game->fights, battle, action));
    // Time must not run out between the step and its effects.
    int64_t credit = game->work->credit;
    game->work->credit = INT64_MAX;
    game_rehearse(game, action);
    game->work->credit = credit - (INT64_MAX - game->work->credit);
    plan->steps[plan->count++] = step;
    plan->kept = work_mark(game->work);
}
