// A group being played ahead with HP as distributions, and taken back.
#pragma once

#include "core/tactics/ai/search/options.h"

// An option for each mover of a group.
struct candidate_plan {
    const struct option *options[MOST_MOVERS]; // by mover
    uint8_t sequence[MOST_MOVERS];             // the movers, in the order that they go
};

// Writes the plan's actions in their order, and gives their count.
int list_actions(const struct planning_group *group, const struct candidate_plan *plan,
                 struct action actions[MOST_MOVERS]);

struct lookahead {
    struct planning_group *group;
    struct battle *board;
    struct stop *stops[MOST_OF_OURS]; // where each of ours ends this turn
    struct health healths[MOST_MEMBERS];
    struct cell cells[MOST_MEMBERS];
    bool on_board[MOST_MEMBERS]; // a member that is probably dead holds no cell
    bool changed[MOST_MEMBERS];  // its health has
};

void lookahead_begin(struct lookahead *lookahead, struct planning_group *group);

// Back to how it began, the turn's board too.
void lookahead_rewind(struct lookahead *lookahead);

// Makes the plan's moves; false if they cannot all be made. A mover whose way is barred is put
// later in the sequence.
bool lookahead_moves(struct lookahead *lookahead, struct candidate_plan *plan);

// These add the value that each camp loses to `losses`. The first gives the value that it heals.
float lookahead_deeds(struct lookahead *lookahead, const struct candidate_plan *plan,
                      float losses[CAMPS]);
void lookahead_fight(struct lookahead *lookahead, struct known_attack *attack, float losses[CAMPS]);

// The fights of an attack's other victims, if it has an area. Its friends are spared unless
// `blind`.
void lookahead_splash(struct lookahead *lookahead, const struct known_attack *attack,
                      struct cell aim, bool blind, float losses[CAMPS]);

// Begins a camp's phase, and gives the value that its members regain.
float lookahead_regain(struct lookahead *lookahead, enum camp camp);

// The chance that a legal plan kills all the units of the battle that are marked.
float lookahead_kill_chance(struct lookahead *lookahead, struct candidate_plan *plan,
                            const bool *targets);

// Plays a legal plan on the turn's board for good, with the HP that it is likely to leave.
void lookahead_commit(struct lookahead *lookahead, struct candidate_plan *plan);

static inline void lookahead_lift(struct lookahead *lookahead, int member) {
    if (lookahead->on_board[member])
        battle_set_occupant(lookahead->board, lookahead->cells[member], NOBODY);
    lookahead->on_board[member] = false;
}

static inline void lookahead_place(struct lookahead *lookahead, int member, struct cell cell) {
    lookahead->cells[member] = cell;
    lookahead->on_board[member] = true;
    battle_set_occupant(lookahead->board, cell, lookahead->group->members[member].index);
}

// Whether a member that has been lifted can get to a cell of a reach of its own, and stop there.
static inline bool lookahead_can_go(struct lookahead *lookahead, int member,
                                    const struct reach *reach, struct cell cell) {
    struct planning_group *group = lookahead->group;
    return battle_occupant(lookahead->board, cell) == NOBODY &&
           can_arrive(&group->turn->scratch, &group->members[member].mover, reach, cell, 1);
}
