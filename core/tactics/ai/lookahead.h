// A group being played ahead in the config, and taken back.
#pragma once

#include "core/tactics/ai/options.h"

// An order for each mover of a group.
struct candidate_plan {
    const struct option *options[MOST_MOVERS]; // by mover
    uint8_t sequence[MOST_MOVERS];             // the movers, in the order that they go
};

struct lookahead {
    struct planning_group *group;
    struct occupancy *occupancy;
    struct stop *stops[MOST_IN_CAMP]; // where each of ours ends this turn
    struct health healths[MOST_MEMBERS];
    struct cell cells[MOST_MEMBERS];
    bool on_board[MOST_MEMBERS]; // a member that is probably dead holds no cell
    bool fought[MOST_MEMBERS];
};

void lookahead_begin(struct lookahead *lookahead, struct planning_group *group);

// Back to how it began, the turn's occupancy too.
void lookahead_rewind(struct lookahead *lookahead);

// Makes the plan's moves; false if they cannot all be made. A mover whose way is barred is put
// later in the sequence.
bool lookahead_moves(struct lookahead *lookahead, struct candidate_plan *plan);

// These add the value that each camp loses to `losses`.
void lookahead_attacks(struct lookahead *lookahead, const struct candidate_plan *plan,
                       float losses[CAMPS]);
void lookahead_fight(struct lookahead *lookahead, int attacker, int defender, float losses[CAMPS]);

// Plays a legal plan on the turn for good, with the HP that it is likely to leave.
void lookahead_commit(struct lookahead *lookahead, struct candidate_plan *plan);

static inline void lookahead_lift(struct lookahead *lookahead, int member) {
    if (lookahead->on_board[member])
        occupancy_lift(lookahead->occupancy, lookahead->cells[member]);
    lookahead->on_board[member] = false;
}

static inline void lookahead_place(struct lookahead *lookahead, int member, struct cell cell) {
    lookahead->cells[member] = cell;
    lookahead->on_board[member] = true;
    occupancy_place(lookahead->occupancy, cell, lookahead->group->members[member].camp);
}
