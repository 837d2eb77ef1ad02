// What lasts from one group of a turn to the next.
#pragma once

#include "core/tactics/ai/config.h"
#include "core/tactics/ai/memory.h"
#include "core/tactics/ai/search/weights.h"
#include "core/tactics/arrival.h"

struct turn_context {
    struct work *work;
    struct ai_memory *memory;
    const float *weights;
    const struct battle *battle; // with the moves planned so far
    struct battle board; // a copy to play ahead on, with the HP that those are likely to leave
    struct arrival_scratch scratch;
    int team, side;
    uint64_t objectives; // the side's
    bool opening;        // nobody of the team has acted yet
    bool can_wait;       // the side wins by lasting
    bool holds_ground;   // and has no friend to rescue who must live and is not its to move
    int rounds_left;     // with this one, before another side does; else 0
    int *foe_distances;  // for each waiting unit, to the nearest
    int *handicaps;      // see find_approach
};

// `waiting` marks units of one team, at least one. `weights` may be NULL.
struct turn_context turn_context_create(struct ai_memory *memory, const struct battle *battle,
                                        const bool *waiting, const float *weights);
