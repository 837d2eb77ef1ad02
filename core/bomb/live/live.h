// A game in progress: what burns when, which moves survive, and where the next bomb should go.
//
// 1. forecast: sets the bombs off in order of time, with their chains.
// 2. survival: searches the lulls between fires for where a player can be.
// 3. drop: adds the player's bomb to the forecast, working out again only what it can change.
// 4. blocking: plays the way out against rivals who stand in it, if players block.
// 5. moves, placements: one search for each first move, and one trial for each cell in reach.
#pragma once

#include "core/bomb/live/moves.h"
#include "core/bomb/live/placements.h"

struct live_answer {
    const struct fire_forecast *forecast; // without the player's bomb
    struct live_move moves[MOVE_KINDS];
    int move_count;                    // 0 without a start
    struct live_placements placements; // none without a fuse
};

struct live_answer bomb_live(struct work *work, const struct live_question *question);
