// A phase part of the way through.
#pragma once

#include "core/tactics/fight/defender.h"
#include "core/tactics/kill/question.h"
#include "core/tactics/reach.h"

// In the open game only targets are attacked, and a cell is held only by them and by friends that
// cannot act any more. Its value is an upper bound.
enum kill_game { REAL_GAME, OPEN_GAME, KILL_GAMES };

// A sum of hashes of a position's parts, so long that two positions never share one.
struct signature {
    uint64_t words[2];
};

struct actor {
    int unit;
    struct reach reach; // on the empty map
    bool can_hit_target;
    bool done;
};

struct position {
    struct work *work;
    const struct kill_question *question;
    struct battle boards[KILL_GAMES];
    struct actor *actors; // the waiting units that can matter
    int actor_count;
    int *foes; // the units that those might attack, the targets first
    int foe_count, target_count;
    struct defender *defenders; // for each foe
    int *states;                // likewise
    int attackers_left, targets_left;
    struct position_keys {
        struct signature layouts[KILL_GAMES]; // who has acted, and which cells are held
        struct signature targets, others;     // the foes' states
    } keys;
};

struct position position_create(struct work *work, const struct kill_question *question);

// Back to the start, from anywhere.
void position_reset(struct position *position);

// What is needed to take a change back.
struct undo {
    struct position_keys keys;
    enum kill_game game;
    int actor, foe, state;
    struct cell cell;
    bool stays;
};

// Plays an actor's turn. The actor ends on `cell` if it `stays`, and else leaves the board. `foe`,
// unless NOBODY, ends in `state`. In the open game the real board is not kept up.
struct undo position_play(struct position *position, enum kill_game game, int actor,
                          struct cell cell, bool stays, int foe, int state);
void position_undo(struct position *position, const struct undo *undo);

// For a search that changes only the state of a foe.
void position_set_state(struct position *position, int foe, int state);

struct signature signature_of(uint64_t kind, uint64_t value);

static inline struct signature signature_sum(struct signature a, struct signature b) {
    return (struct signature){{a.words[0] + b.words[0], a.words[1] + b.words[1]}};
}

// Whether a unit of the battle could hinder an actor: by its cell, or by its zone.
bool could_hinder(const struct position *position, const struct actor *actor, int unit);
