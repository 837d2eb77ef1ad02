#include "core/tactics/simulate/simulator.h"

#include "core/tactics/ai/policy.h"
#include "core/tactics/reach.h"

enum { STALL_ROUNDS = 5 };

struct simulator {
    const struct series *series;
    struct game game;
    struct players players;

    // Of the game in hand.
    struct game_result *result;
    int last_harm;                      // the round in which a strike last took HP
    struct logged_action **actions_end; // NULL if there is no log
    struct logged_strike **strikes_end;
    struct logged_event **events_end;
    int logged;
};

static void count_event(struct simulator *simulator, const struct event *event) {
    const struct battle *battle = &simulator->game.battle;
    struct unit_result *units = simulator->result->units;
    if (event->kind == EVENT_STRIKES && event->amount > 0) {
        units[event->unit].dealt += event->amount;
        units[event->target].taken += event->amount;
        simulator->last_harm = battle->round;
    } else if (event->kind == EVENT_DIES) {
        units[event->unit].died_at = grid_index(&battle->map, battle->units[event->unit].cell);
        units[event->target].kills++;
    } else if (event->kind == EVENT_FIRES) {
        put_trigger(&simulator->result->fired, event->which, true);
    }
}

static void log_event(struct simulator *simulator, const struct event *event) {
    const struct game *game = &simulator->game;
    if (event->kind == EVENT_STRIKES) {
        struct logged_strike *strike = *simulator->strikes_end =
            NEW_ARRAY(game->work, struct logged_strike, 1);
        *strike = (struct logged_strike){NULL, *event};
        simulator->strikes_end = &strike->next;
    } else if (event->kind == EVENT_ARRIVES || event->kind == EVENT_REGAINS) {
        struct logged_event *logged = *simulator->events_end =
            NEW_ARRAY(game->work, struct logged_event, 1);
        *logged = (struct logged_event){NULL,
                                        event->kind,
                                        game->battle.round,
                                        event->unit,
                                        game->battle.units[event->unit].hp,
                                        simulator->logged};
        simulator->events_end = &logged->next;
    }
}

static void hear(void *context, const struct event *event) {
    struct simulator *simulator = context;
    count_event(simulator, event);
    if (simulator->actions_end)
        log_event(simulator, event);
}

struct simulator *simulator_create(struct work *work, const struct series *series) {
    const struct battle *battle = series->battle;
    struct simulator *simulator = NEW_ARRAY(work, struct simulator, 1);
    *simulator = (struct simulator){series, game_create(work, battle),
                                    .players = players_create(work, battle, series->configs)};
    simulator->game.last_round = min_int(battle->round + series->max_rounds - 1, LAST_ROUND);
    simulator->game.on_event = hear;
    simulator->game.context = simulator;
    return simulator;
}

static void play_and_log(struct simulator *simulator, struct action action) {
    struct game *game = &simulator->game;
    const struct battle *battle = &game->battle;
    struct logged_action *logged = *simulator->actions_end =
        NEW_ARRAY(game->work, struct logged_action, 1);
    *logged = (struct logged_action){
        NULL, battle->round, action,
        .path = path_to(game->work, battle, &battle->units[action.unit], action.cell)};
    simulator->actions_end = &logged->next;
    simulator->strikes_end = &logged->strikes;
    simulator->logged++;
    game_apply(game, action);
    logged->unit_hp = battle->units[action.unit].hp;
    logged->target_hp = action.target == NOBODY ? 0 : battle->units[action.target].hp;
}

void simulator_play(struct simulator *simulator, uint64_t number, struct game_result *result,
                    struct game_log *log) {
    const struct series *series = simulator->series;
    struct game *game = &simulator->game;
    const struct battle *battle = &game->battle;
    for (int i = 0; i < battle->unit_count; i++)
        result->units[i] = (struct unit_result){.died_at = -1};
    result->fired = (struct trigger_set){0};
    simulator->result = result;
    simulator->last_harm = -STALL_ROUNDS;
    simulator->logged = 0;
    simulator->actions_end = log ? &log->actions : NULL;
    simulator->events_end = log ? &log->events : NULL;
    if (log)
        *log = (struct game_log){0};

    game_begin(game, series->battle, game_seed(series->seed, series->first_game + number));
    bool ends_at_once = game->over && battle->round == series->battle->round;
    for (; !game->over; game_go_on(game)) {
        players_decide(&simulator->players, game);
        for (struct action action; players_next(&simulator->players, game, &action);)
            if (log)
                play_and_log(simulator, action);
            else
                game_apply(game, action);
    }

    result->winner = game->winner;
    result->ending = game->ending;
    result->rounds = battle->round - series->battle->round + !ends_at_once;
    result->stalled = simulator->last_harm <= battle->round - STALL_ROUNDS;
    for (int i = 0; i < battle->unit_count; i++)
        result->units[i].survived = unit_is_alive(&battle->units[i]);
    if (log) {
        log->winner = result->winner;
        log->rounds = result->rounds;
    }
}
