// A skirmish being played ahead in the mind, and taken back.
#pragma once

#include "core/tactics/ai/options.h"

// An order for each mover of a skirmish.
struct scheme {
    const struct option *options[MOST_MOVERS]; // by mover
    uint8_t sequence[MOST_MOVERS];             // the movers, in the order that they go
};

struct rehearsal {
    struct skirmish *skirmish;
    struct field *field;
    struct stop *stops[MOST_IN_CAMP]; // where each of ours ends this turn
    struct health healths[MOST_MEMBERS];
    struct cell cells[MOST_MEMBERS];
    bool on_field[MOST_MEMBERS]; // a member that is probably dead holds no cell
    bool fought[MOST_MEMBERS];
};

void rehearsal_begin(struct rehearsal *rehearsal, struct skirmish *skirmish);

// Back to how it began, the campaign's field too.
void rehearsal_rewind(struct rehearsal *rehearsal);

// Makes the scheme's moves; false if they cannot all be made. A mover whose way is barred is put
// later in the sequence.
bool rehearse_moves(struct rehearsal *rehearsal, struct scheme *scheme);

// These add the value that each camp loses to `losses`.
void rehearse_attacks(struct rehearsal *rehearsal, const struct scheme *scheme,
                      float losses[CAMPS]);
void rehearse_fight(struct rehearsal *rehearsal, int attacker, int defender, float losses[CAMPS]);

// Plays a legal scheme on the campaign for good, with the HP that it is likely to leave.
void rehearsal_commit(struct rehearsal *rehearsal, struct scheme *scheme);

static inline void rehearsal_lift(struct rehearsal *rehearsal, int member) {
    if (rehearsal->on_field[member])
        field_lift(rehearsal->field, rehearsal->cells[member]);
    rehearsal->on_field[member] = false;
}

static inline void rehearsal_place(struct rehearsal *rehearsal, int member, struct cell cell) {
    rehearsal->cells[member] = cell;
    rehearsal->on_field[member] = true;
    field_place(rehearsal->field, cell, rehearsal->skirmish->members[member].camp);
}
