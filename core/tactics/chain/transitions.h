// Each attacker's transition from each state of the defender, worked out when first asked for.
#pragma once

#include "core/tactics/chain/question.h"
#include "core/tactics/fight/defender.h"

// What orders are judged by, most important first. More is better.
enum merit { KILLS, MINUS_DEATHS, HP_GAINED, MERITS };

struct transitions {
    struct work *work;
    const struct chain_question *question;
    struct defender defender;
    const struct transition **known; // by state, then attacker
    int capacity;                    // in states
};

struct transitions transitions_create(struct work *work, const struct chain_question *question);

// Works out an attacker's transitions from the first `count` states, or only from those that have a
// chance if `chances` is given. Returns the number of states now known.
int transitions_prepare(struct transitions *transitions, int attacker, const double *chances,
                        int count);

// The transition must have been prepared.
static inline const struct transition *transition_for(const struct transitions *transitions,
                                                      int attacker, int state) {
    return transitions->known[state * transitions->question->link_count + attacker];
}

static inline double transition_merit(const struct transition *transition, int merit) {
    return merit == KILLS          ? transition->kill
           : merit == MINUS_DEATHS ? -transition->death
                                   : -transition->attacker_loss;
}

// The chance of each state after one more attacker, from those of the first `count` states before
// it. `after` must be zeroed. Adds the expected merits of that fight to `merits`.
void transitions_advance(const struct transitions *transitions, int attacker, const double *before,
                         int count, double *after, double merits[MERITS]);
