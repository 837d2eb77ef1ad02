// The evaluation: what a plan is worth, looking three phases ahead. It is played, then the foe's
// phase, then our next.
#pragma once

#include "core/tactics/ai/search/lookahead.h"

enum term {
    TERM_DAMAGE,     // value that our attacks take
    TERM_COUNTER,    // value that we lose in them
    TERM_DANGER,     // value that we lose in the foe's phase, or leave open to it
    TERM_RIPOSTE,    // value that the foe loses in it
    TERM_FOLLOW_UP,  // the balance of our next phase
    TERM_INITIATIVE, // under pressure, for fighting at all
    TERM_APPROACH,
    TERM_COVER, // good ground, and friends at hand

    TERM_HEALING,   // value that items and terrain give us, less what terrain gives the foe
    TERM_OBJECTIVE, // for a cell to reach, ours or theirs
    TERMS,
};

struct evaluation {
    float score; // the sum of the terms, or -INFINITY if the plan is not legal
    float terms[TERMS];

    bool stalls;   // it gains no ground, does no harm to speak of, and no foe is sure to come
    bool reckless; // it risks far more than it can hope to take
};

struct evaluator {
    struct lookahead lookahead;
    float pressure;   // to break a standoff; 0 if there is none
    float aggression; // the price of the foe's losses, ours being 1
};

struct evaluator *evaluator_create(struct planning_group *group);

void evaluator_press(struct evaluator *evaluator, int pressure);

// May change the plan's sequence, as lookahead_moves does.
struct evaluation evaluate_plan(struct evaluator *evaluator, struct candidate_plan *plan);
