// The evaluation: what a skirmish's orders are worth, looking three phases ahead. Our orders are
// played, then each foe makes its best attack, then each of ours does.
#pragma once

#include "core/tactics/ai/options.h"

enum term {
    TERM_DAMAGE,    // value that our attacks take
    TERM_COUNTER,   // value that we lose in them
    TERM_DANGER,    // value that we lose in the foe's phase
    TERM_RIPOSTE,   // value that the foe loses in it
    TERM_FOLLOW_UP, // the balance of our next phase
    TERM_APPROACH,
    TERM_COVER,
    TERMS,
};

struct scheme {
    const struct option *options[MOST_MOVERS]; // by mover
    uint8_t sequence[MOST_MOVERS];             // the movers, in the order that they go
};

struct outlook {
    struct skirmish *skirmish;
    struct stop standing[MOST_MEMBERS]; // for the members that are not movers
    // The rest is the play in progress.
    struct health healths[MOST_MEMBERS];
    struct cell cells[MOST_MEMBERS];
    bool on_field[MOST_MEMBERS];
    float terms[TERMS];
};

struct outlook *outlook_create(struct skirmish *skirmish);

// The sum of the terms, or -INFINITY if the orders cannot be played. A mover whose way is barred is
// put later in the sequence.
float outlook_judge(struct outlook *outlook, struct scheme *scheme);

// Plays orders that were judged legal on the campaign, with the HP that they are likely to leave.
void outlook_commit(struct outlook *outlook, struct scheme *scheme);
