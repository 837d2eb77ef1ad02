// What the actors can do in a position.
#pragma once

#include "core/tactics/kill/position.h"

// One fight, which many cells may offer.
struct kill_attack {
    int number, foe;
    struct engagement engagement;
};

struct kill_move {
    int actor;
    struct cell cell;
    const struct kill_attack *attack; // NULL if it only moves
    int rivals;                       // the other actors' attacks from that cell
};

struct kill_moves {
    struct kill_move *items;
    int count;
};

struct move_lists {
    struct position *position;
    struct table attacks, lists;
    struct kill_move *scratch;
    int room;
};

struct move_lists move_lists_create(struct position *position);

// The attacks on targets of all the actors still to act, those from cells in least demand first.
struct kill_moves target_moves(struct move_lists *lists, enum kill_game game);

// One actor's attacks on the other foes, as far as they could help another actor.
struct kill_moves side_attacks(struct move_lists *lists, int actor);

// An actor's moves that could clear a way, the furthest from a target first.
struct kill_moves steps_aside(struct move_lists *lists, int actor);

// Every attack that an actor could make on a target if the map were empty, each once.
struct kill_moves conceivable_attacks(struct move_lists *lists, int actor);

static inline const struct transition *
transition_from(const struct move_lists *lists, const struct kill_attack *attack, int state) {
    return defender_transition(&lists->position->defenders[attack->foe], (uint64_t)attack->number,
                               &attack->engagement, state);
}

// From the state that the attack's foe is now in.
static inline const struct transition *transition_now(const struct move_lists *lists,
                                                      const struct kill_attack *attack) {
    return transition_from(lists, attack, lists->position->states[attack->foe]);
}
