// Plays whole games between policies, with dice.
//
// A game steps through the referee, and each team asks its policy again after every fight,
// as a client of `ai-turn` does. A game's result depends only on the seed and its number.
#pragma once

#include "core/tactics/ai/config.h"
#include "core/tactics/game/game.h"

struct series {
    const struct battle *battle;
    struct ai_config configs[MOST_TEAMS];
    uint64_t seed, first_game;
    int max_rounds;
};

struct unit_result {
    int kills, dealt, taken;
    int died_at; // the index of a cell, or -1
    bool survived;
};

struct game_result {
    int winner, ending; // as in a game
    int rounds;
    bool stalled; // no strike took HP in its last rounds
    struct trigger_set fired;
    struct unit_result *units; // the caller gives the room
};

struct logged_action {
    struct logged_action *next;
    int round;
    struct action action;
    struct cell_list path;
    int unit_hp, target_hp; // afterwards
    struct logged_strike {
        struct logged_strike *next;
        struct event event;
    } * strikes;
};

struct logged_event {
    struct logged_event *next;
    enum event_kind kind; // an arrival, or HP regained
    int round, unit, hp;
    int before; // the index of the next action
};

struct game_log {
    int winner, rounds;
    struct logged_action *actions;
    struct logged_event *events;
};

struct simulator;

struct simulator *simulator_create(struct work *work, const struct series *series);

// Plays the game so many after the series' first. Only a log, which may be NULL, keeps memory.
void simulator_play(struct simulator *simulator, uint64_t number, struct game_result *result,
                    struct game_log *log);
