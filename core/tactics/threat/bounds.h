// What is known of a situation's chance of death, and how to learn more.
//
// A situation that is too hard to search at once is squeezed from both sides, by simpler ones that
// come nearer to it with each step (see simplify.h). The last step is the exact search.
#pragma once

#include "core/tactics/chance.h"
#include "core/tactics/threat/situation.h"

struct bounds {
    struct chance death;
    struct situation situation;
    int window, kept;               // of the last lower and upper bounds
    int64_t lower_cost, upper_cost; // the states searched for each
    int64_t cost;                   // a guide to what the next step will take; 0 before the first
    bool final;                     // no further step can help
};

// With a quick upper bound.
struct bounds bounds_create(struct work *work, struct situation situation);

// Takes the next step, which may cost several times the last. The caller releases the memory.
void bounds_tighten(struct work *work, struct bounds *bounds);
