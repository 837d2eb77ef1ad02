// An upper bound on the chance that hunters kill one target. The hunters go in the best order, each
// with any attack that it could conceivably make. The bound ignores the board, except for the
// number of free cells beside the target.
#pragma once

#include "core/tactics/fight/defender.h"
#include "core/tactics/hunt/conceivable.h"

enum {
    MOST_HUNTERS = 64,    // a set of them is one word
    MOST_IN_CEILING = 11, // each hunter doubles the work, so more get a bound of 1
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

// `left` is the set of hunters yet to act, and `places` has each unit's bit in that set, or 0.
// `actor` is a unit about to act without striking the target, or NOBODY.
double ceiling_at(struct ceiling *ceiling, const struct battle *battle, uint64_t left,
                  const uint64_t *places, int actor);

// The bound after an attack on the target, by a hunter that is no longer in `left`.
double ceiling_after(struct ceiling *ceiling, const struct battle *battle, uint64_t left,
                     const uint64_t *places, const struct engagement *engagement);
