// What is known of a situation's chance of death, and how to learn more.
//
// A situation with too many foes to search is squeezed from both sides. The foes are ranked, and
// the strongest few are searched exactly. Leaving the others out gives a lower bound. Making them
// all one kind, as strong as any of them, gives an upper bound. Each step keeps more foes.
#pragma once

#include "core/tactics/threat/situation.h"

struct chance {
    double at_least, at_most;
    bool exact;
};

struct bounds {
    struct chance death;
    struct situation situation;
    int kept;     // the foes searched in the last step
    int64_t cost; // its states
    bool final;   // no further step can help
};

// With a quick upper bound.
struct bounds bounds_create(struct work *work, struct situation situation);

// Takes the next step, which may cost several times the last. Its memory is left to the caller.
void bounds_tighten(struct work *work, struct bounds *bounds);
