// An upper bound on the chance that hunters kill one target. They go in the best order, each with
// any attack that it could conceivably make. Of the board it knows only how many cells beside the
// target are free.
#pragma once

#include "core/tactics/fight/defender.h"
#include "core/tactics/hunt/conceivable.h"

enum {
    MOST_HUNTERS = 64,    // a set of them is one word
    MOST_IN_CEILING = 11, // the work doubles with each, so more have a bound of 1
};

struct ceiling {
    struct defender *defender; // of the target, in any state with its weapons as they are now
    int target;
    const struct conceivable_attack *attacks[MOST_HUNTERS];
    unsigned beside;      // directions of the cells next to the target that can be attacked from
    bool counts_cells;    // a hunter that lives keeps its cell
    struct table chances; // by the hunters left, the target's state and the cells free
    struct table options; // by hunter and state
};

void ceiling_begin(struct work *work, struct ceiling *ceiling);

// `left` is the set of hunters yet to act, and `places` has each unit's bit in it, or 0. `actor`
// is about to act without striking the target; or it is NOBODY.
double ceiling_at(struct ceiling *ceiling, const struct battle *battle, uint64_t left,
                  const uint64_t *places, int actor);

// The same after an attack on the target by one that is no longer among `left`.
double ceiling_after(struct ceiling *ceiling, const struct battle *battle, uint64_t left,
                     const uint64_t *places, const struct engagement *engagement);
