// A guess at a camp's next phase: each member in turn makes the attack that gains most at once, or
// stays where it is if none gains.
#pragma once

#include "core/tactics/ai/search/lookahead.h"

struct phase_result {
    float losses[CAMPS];
    // The value of the other camp that was open to attack, whatever was chosen.
    float open;
    float wins;               // the chance that a foe gets to a cell that wins it the game
    bool comes_into_the_open; // a member attacked that had no cover to give up
};

// Theirs must be played before ours. `caution` is the weight that a member gives to the counter.
struct phase_result guess_phase(struct lookahead *lookahead, enum camp camp, float caution);
