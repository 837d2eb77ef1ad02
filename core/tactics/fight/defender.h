// One unit through several attacks. Between fights it is in one of a few states, and an attack is
// a table of chances from state to state. States are numbered as they are found.
#pragma once

#include "core/base/table.h"
#include "core/tactics/fight/fight.h"
#include <string.h>

enum { STATE_DEAD, STATE_FIRST };

// What fights change in a unit, as far as it bears on later ones.
struct condition {
    int hp;
    int16_t uses[MOST_WEAPONS]; // of each weapon, or UNLIMITED_USES
    uint32_t statuses;
};

struct defender {
    struct work *work;

    const struct unit *unit;
    struct table states;
    struct table transitions; // by attack and state
    int *by_hp;           // states by HP, with the starting statuses; NULL if a weapon can wear out
    struct ending *spare; // holds a large fight's endings while its memory is given back
    int room;             // in `spare`
};

struct outcome {
    int state;
    bool attacker_dies;
    double probability;
};

struct transition {
    double kill, death, attacker_loss; // the loss is net, in expected HP
    int count;
    int likeliest;             // the outcome that has the fight's likeliest ending
    struct outcome outcomes[]; // all different; none if the attack cannot be made in this state
};

// Uses are not counted for a weapon that would outlast `most_fights`.
struct defender defender_create(struct work *work, const struct unit *unit, int most_fights);

static inline int defender_state_count(const struct defender *defender) {
    return defender->states.count;
}

static inline struct condition defender_condition(const struct defender *defender, int state) {
    struct condition condition;
    memcpy(&condition, table_record(&defender->states, state), sizeof condition);
    return condition;
}

int defender_state(struct defender *defender, struct condition condition);

// The unit as it is in a state.
struct unit defender_unit(const struct defender *defender, int state);

// An attack on the defender in one state. `key` names the attack, as fight_key does; the
// engagement's own defending unit is not looked at.
const struct transition *defender_transition(struct defender *defender, uint64_t key,
                                             const struct engagement *engagement, int state);

// As defender_transition, but not cached.
const struct transition *fresh_transition(struct defender *defender, struct engagement engagement,
                                          int state);
