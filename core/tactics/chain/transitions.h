// Between fights the defender is in one of a few states (its HP and uses), and each attacker is a
// table of chances from state to state. States are numbered as they are found; 0 is the start.
#pragma once

#include "core/tactics/chain/question.h"

// What orders are judged by, most important first. More is better.
enum merit { KILLS, MINUS_DEATHS, HP_GAINED, MERITS };

struct transition_outcome {
    int state;
    double probability;
};

// One attacker's fight with the defender in one state.
struct transition {
    const struct transition_outcome *outcomes;
    int count;
    double merits[MERITS];
};

struct defender_state {
    int hp, uses;
    struct transition *transitions; // for each attacker; empty until asked for
};

struct transitions {
    struct work *work;
    const struct chain_question *question;
    struct defender_state *states;
    int state_count, most_states;
    int *numbers; // of the states, by uses spent and HP; -1 if not found yet
};

struct transitions transitions_create(struct work *work, const struct chain_question *question);

const struct transition *transition_for(struct transitions *transitions, int attacker, int state);

// The chance of each state after one more attacker, from those of the first `count` states before
// it. `after` must be zeroed. Adds the expected merits of that fight to `merits`.
void transitions_advance(struct transitions *transitions, int attacker, const double *before,
                         int count, double *after, double merits[MERITS]);
