// The computer players, behind one door.
//
//   classic    a fixed table of scores, with every term on show
//   greedy     the best attack by its real odds, else a step along a real path
//   careful/   unit by unit, looking at what the foes can do next; with lapses, the novice
//   search/    the whole team together
//
// All but the first share their judgement:
//   mission, deadline               what the level asks for
//   yield, status_worth, matchup    what a deed brings
//   heading, approach, route_map,
//   make_way, retreat               where to go
//   threats, exposure, health,
//   pursuit                         what the foes could do next
//   memory                          what is kept between decisions
// turn plans a whole phase in the time allowed, and danger says what the foe could then do.
#pragma once

#include "core/tactics/ai/config.h"
#include "core/tactics/ai/memory.h"
#include "core/tactics/ai/score.h"
#include "core/tactics/plan.h"

// The best actions of one unit whose phase it is, with their reasons, as if it were the last to
// act.
struct action_list policy_actions(struct work *work, const struct battle *battle,
                                  struct ai_config config, int unit, int top);

// Fills in a plan. `classic` needs no memory.
void policy_plan(struct ai_memory *memory, struct plan *plan, struct ai_config config);

// The policies of a game's teams, and what they have decided.
struct players {
    const struct ai_config *configs; // by team
    struct ai_memory *memory;
    struct action *actions;
    int count, played;
    int triggers; // that were yet to fire when they decided
};

struct players players_create(struct work *work, const struct battle *battle,
                              const struct ai_config *configs);

// Decides the next actions of the phase in hand, up to its first fight at most. They depend on
// nothing but the position and the game's dice.
void players_decide(struct players *players, const struct game *game);

// Gives the next of those, for as long as the game has gone as they foresaw.
bool players_next(struct players *players, const struct game *game, struct action *action);
