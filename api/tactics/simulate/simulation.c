#include "api/tactics/simulate/simulation.h"

#include "api/tactics/battle.h"
#include "api/tactics/players.h"
#include "core/balance/playable.h"

struct simulation *read_simulation(struct object *body, int games) {
    struct simulation *simulation = NEW_ZEROED(&body->value.call->work, struct simulation, 1);
    struct series *series = &simulation->series;
    simulation->roster = read_battle(body, FOR_PLAYING);
    series->battle = &simulation->roster.battle;
    simulation->games = read_int_or(field(body, "games"), 1, MAX_GAMES, games);
    series->seed = read_dice_number(field(body, "seed"));
    series->first_game = read_dice_number(field(body, "first_game"));
    series->max_rounds =
        read_int_or(field(body, "max_rounds"), 1, MAX_ROUNDS, rounds_to_allow(series->battle));
    simulation->logged = read_bool_or(field(body, "log"), false);
    simulation->each_game = read_bool_or(field(body, "each_game"), false);
    read_configs(body, simulation->roster.level, series->configs);
    return simulation;
}

void check_reachable(const struct value *body, const struct simulation *simulation) {
    const struct battle *battle = &simulation->roster.battle;
    struct value objectives = member(body, "objectives");
    for (int i = 0; i < battle->level->objective_count; i++) {
        struct value objective = item(&objectives, i);
        if (battle->level->objectives[i].kind == OBJECTIVE_REACH &&
            !can_be_reached(&body->call->work, battle, i))
            refuse_at(member(&objective, "reach"), INVALID_REQUEST,
                      "No unit that may take these cells could ever walk to one. Look for walls, "
                      "and for terrain that costs more than a unit's whole move.");
    }
}
