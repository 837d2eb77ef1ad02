// An upper bound on the chance to kill, with no geometry: the attackers go in the best order, and
// each has every attack that it could ever make on a target.
#pragma once

#include "core/tactics/kill/moves.h"

enum { MOST_POOLED = 12 }; // attackers; the work doubles with each, so more have a bound of 1

struct pooled_bound {
    struct move_lists *lists;
    struct table chances;
    struct kill_moves *attacks; // for each actor
};

// The position must be at its start.
struct pooled_bound pooled_bound_create(struct move_lists *lists);

// For the position as it is.
double pooled_chance(struct pooled_bound *pool);

// The bound after an actor's attack, whether or not the actor has a cell to attack from.
double pooled_chance_after(struct pooled_bound *pool, int actor, const struct kill_attack *attack);
