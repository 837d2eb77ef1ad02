// The referee: who acts, what happens, and who has won. Every route, policy and search that plays a
// turn steps through it, so a rule of the turn is written here and nowhere else.
//
//   state     what a game holds, its events, and where its luck comes from
//   actions   what a unit may do: listing and checking
//   deeds     what an attack or an item leaves behind
//   script    triggers, waking and arriving
//   victory   objectives and routs
//   game      the order of rounds, phases and actions
//   ahead     the foes as they will be when their next phase begins
#pragma once

#include "core/tactics/game/state.h"

// The dice of the game that has a number under a seed.
static inline uint64_t game_seed(uint64_t seed, uint64_t number) {
    return scramble(scramble(seed) + number);
}

// Begins the battle with these dice, or takes it up where it was left. Afterwards a unit is
// waiting, or the game is over.
void game_begin(struct game *game, const struct battle *battle, uint64_t seed);

// Plays a legal action, with the triggers and objectives that follow from it.
void game_apply(struct game *game, struct action action);

// The same as if every strike missed and wore nothing: for plans, which must hold if nobody dies.
void game_rehearse(struct game *game, struct action action);

// Goes on through phases and rounds until a unit is waiting, or the game is over.
void game_go_on(struct game *game);

// One such step is these two. The first ends the phase, whoever is still waiting, and makes it
// the next one's, through the end of the round if need be. The second does what that begins with.
void game_end_phase(struct game *game);
void game_begin_phase(struct game *game);

// Makes it the phase of a unit on the board, with none of its team having acted.
void give_phase(struct battle *battle, int unit);

// Whether one unit's phase comes before another's in a round.
bool goes_before(const struct battle *battle, int a, int b);

// Under initiative, the first unit on the board that has not acted; NOBODY if there is none.
int next_in_order(const struct battle *battle);
