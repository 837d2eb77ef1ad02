// What lasts from one group of a turn to the next.
#pragma once

#include "core/tactics/ai/config.h"
#include "core/tactics/ai/mission.h"
#include "core/tactics/ai/weights.h"
#include "core/tactics/arrival.h"

struct turn_context {
    struct work *work;
    struct ai_memory *memory;
    const float *weights;
    const struct battle *battle; // with the moves planned so far
    struct battle board; // a copy to play ahead on, with the HP that those are likely to leave
    struct arrival_scratch scratch;
    struct mission mission;
    int *foe_distances; // for each waiting unit, to the nearest
};

// A unit must be waiting. `weights` may be NULL.
struct turn_context turn_context_create(struct ai_memory *memory, const struct battle *battle,
                                        const float *weights);
