#include "core/tactics/simulate/simulator.h"

#include <string.h>

#include "core/base/random.h"
#include "core/tactics/ai/policy.h"
#include "core/tactics/reach.h"

enum { STALL_ROUNDS = 5 };

struct simulator {
    struct work *work;
    const struct series *series;
    struct game game;
    struct ai_memory *memory;
    struct action *actions; // room for every unit

    // Of the game in hand.
    struct game_result *result;
    int last_harm;                      // the rounds played when a strike last took HP
    struct logged_action **actions_end; // NULL if there is no log
    struct logged_event **events_end;
    int logged;
};

struct simulator *simulator_create(struct work *work, const struct series *series) {
    const struct battle *battle = series->battle;
    struct simulator *simulator = NEW_ARRAY(work, struct simulator, 1);
    *simulator = (struct simulator){work, series, game_create(work, battle),
                                    .actions = NEW_ARRAY(work, struct action, battle->unit_count)};
    for (int team = 0; team < battle->level->team_count && !simulator->memory; team++)
        simulator->memory = policy_memory(work, battle, series->configs[team].policy);
    return simulator;
}

static void log_event(void *context, enum game_event kind, int unit) {
    struct simulator *simulator = context;
    const struct battle *battle = &simulator->game.battle;
    struct logged_event *event = NEW_ARRAY(simulator->work, struct logged_event, 1);
    *event = (struct logged_event){
        NULL, kind, battle->round, unit, battle->units[unit].hp, simulator->logged};
    *simulator->events_end = event;
    simulator->events_end = &event->next;
}

static void log_action(struct simulator *simulator, struct action action, struct cell_list path,
                       const struct rolled_fight *fight) {
    const struct battle *battle = &simulator->game.battle;
    size_t strikes = (size_t)fight->count * sizeof *fight->strikes;
    struct logged_action *logged = work_alloc(simulator->work, 1, sizeof *logged + strikes);
    *logged = (struct logged_action){
        .round = battle->round,
        .action = action,
        .path = path,
        .unit_hp = battle->units[action.unit].hp,
        .target_hp = action.target == NOBODY ? 0 : battle->units[action.target].hp,
        .strike_count = fight->count};
    memcpy(logged->strikes, fight->strikes, strikes);
    *simulator->actions_end = logged;
    simulator->actions_end = &logged->next;
    simulator->logged++;
}

static void count_fight(struct simulator *simulator, struct action action,
                        const struct rolled_fight *fight) {
    const struct battle *battle = &simulator->game.battle;
    struct unit_result *units = simulator->result->units;
    const int fighters[ROLES] = {action.unit, action.target};
    for (const struct rolled_strike *strike = fight->strikes;
         strike < fight->strikes + fight->count; strike++) {
        units[fighters[strike->role]].dealt += strike->damage;
        units[fighters[other_role(strike->role)]].taken += strike->damage;
        if (strike->damage > 0)
            simulator->last_harm = simulator->result->rounds;
    }
    for (enum role role = ATTACKER; role < ROLES; role++) {
        const struct unit *unit = &battle->units[fighters[role]];
        if (!unit_is_alive(unit)) {
            units[fighters[role]].died_at = grid_index(&battle->map, unit->cell);
            units[fighters[other_role(role)]].kills++;
        }
    }
}

static void carry_out(struct simulator *simulator, struct action action) {
    struct game *game = &simulator->game;
    struct cell_list path = {0};
    if (simulator->actions_end)
        path =
            path_to(simulator->work, &game->battle, &game->battle.units[action.unit], action.cell);
    struct rolled_fight fight;
    game_apply(game, action, &fight);
    if (action.weapon != NO_WEAPON)
        count_fight(simulator, action, &fight);
    if (simulator->actions_end)
        log_action(simulator, action, path, &fight);
}

static void play_phase(struct simulator *simulator, int team) {
    struct game *game = &simulator->game;
    game_begin_phase(game, team);
    for (int unit = 0; unit < game->battle.unit_count; unit++) {
        while (game->waiting[unit] && !game->over) {
            struct arena_mark mark = work_mark(simulator->work);
            int count = policy_next_actions(simulator->work, simulator->memory, &game->battle,
                                            game->waiting, unit, simulator->series->configs[team],
                                            simulator->actions);
            work_release(simulator->work, mark);
            for (int i = 0; i < count && !game->over; i++)
                carry_out(simulator, simulator->actions[i]);
        }
    }
}

void simulator_play(struct simulator *simulator, uint64_t number, struct game_result *result,
                    struct game_log *log) {
    const struct series *series = simulator->series;
    struct game *game = &simulator->game;
    const struct battle *battle = &game->battle;
    for (int i = 0; i < battle->unit_count; i++)
        result->units[i] = (struct unit_result){.died_at = -1};
    simulator->result = result;
    simulator->last_harm = -STALL_ROUNDS;
    simulator->logged = result->rounds = 0;
    simulator->actions_end = log ? &log->actions : NULL;
    simulator->events_end = log ? &log->events : NULL;
    game->on_event = log ? log_event : NULL;
    game->context = simulator;
    if (log)
        *log = (struct game_log){0};

    game_start(game, series->battle,
               scramble(scramble(series->seed) + series->first_game + number));
    while (!game->over && result->rounds < series->max_rounds) {
        if (result->rounds++ > 0)
            game_begin_round(game);
        for (int team = 0; team < battle->level->team_count && !game->over; team++)
            play_phase(simulator, team);
        if (!game->over)
            game_end_round(game);
    }

    result->winner = game->winner;
    result->ending = game->ending;
    result->stalled = simulator->last_harm <= result->rounds - STALL_ROUNDS;
    for (int i = 0; i < battle->unit_count; i++)
        result->units[i].survived = unit_is_alive(&battle->units[i]);
    if (log) {
        log->winner = result->winner;
        log->rounds = result->rounds;
    }
}
