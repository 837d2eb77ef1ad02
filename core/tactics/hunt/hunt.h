// The highest chance that some units are killed, under any rules: an expectimax over the referee.
// The threat and kill solvers fall back on it where their short cuts do not hold.
//
// Every position keeps a lower and an upper bound, so there is a true answer at any time. The lower
// bound comes from trying only the most promising attacks, and the upper from start, ceiling and
// conceivable. Trying every move makes them meet.
#pragma once

#include "core/tactics/game/game.h"
#include "core/tactics/hunt/start.h"

struct hunt;

// A position to search from, and what is known of it.
struct chase {
    struct hunt_start start;
    const struct chance *chance;
    int steps;    // of hunt_step so far
    int breadth;  // of the narrow search in hand
    int64_t cost; // the positions that the next step may take
};

struct hunt *hunt_create(struct work *work, const struct hunt_question *question);

struct fight_cache *hunt_fights(const struct hunt *hunt);

// The position must be in a phase of the hunters, which has begun.
struct chase *hunt_from(struct hunt *hunt, const struct battle *battle);

// Tightens a chase's bounds. The caller must not release the memory that this allocates.
void hunt_step(struct hunt *hunt, struct chase *chase);

// From a later position of a chase, sets the first action of the best play found, and returns that
// play's chance. If `spares`, the units that are not needed are first marked as having acted.
double hunt_best(struct hunt *hunt, struct chase *chase, struct battle *battle, bool spares,
                 struct action *action);
