// A battle being played: its phases, its actions and who has won. The simulator and the AI's
// play-outs both step through this.
#pragma once

#include "core/tactics/fight/roll.h"

enum { NO_WINNER = -1, ROUT = -1 };

enum game_event { EVENT_ARRIVES, EVENT_REGAINS };

struct game {
    struct work *work;
    struct battle battle; // a copy of its own
    uint64_t seed;
    int team;                       // whose phase it is
    bool *waiting;                  // for each unit, whether it is yet to act in this phase
    int winner;                     // a side, or NO_WINNER
    int ending;                     // the objective that won, or ROUT
    bool over;                      // which it also is if nobody is left
    int living[MOST_TEAMS];         // of each side, on the board or not
    int to_defeat[MOST_OBJECTIVES]; // the targets left

    // Told of each arrival, and of each change of HP as a phase begins; may be NULL.
    void (*on_event)(void *context, enum game_event event, int unit);
    void *context;
};

// A game on a copy of the battle. It must be started before it is played.
struct game game_create(struct work *work, const struct battle *battle);

// Goes back to the battle that it was made from, with no phase begun.
void game_start(struct game *game, const struct battle *battle, uint64_t seed);

// Units regain HP, and are all waiting.
void game_begin_phase(struct game *game, int team);

// Ends the round, which may end the game.
void game_end_round(struct game *game);

// Begins the next one: units wake and arrive.
void game_begin_round(struct game *game);

// Goes on to the next team's phase, through the end of the round if need be.
void game_next_phase(struct game *game);

// Plays a legal action. `fight` gets its strikes, of which there are none unless it is an attack.
void game_apply(struct game *game, struct action action, struct rolled_fight *fight);
