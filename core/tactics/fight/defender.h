// One unit through several attacks. Between fights it is in one of a few states, its HP and uses,
// and an attack is a table of chances from state to state. States are numbered as they are found.
#pragma once

#include "core/base/table.h"
#include "core/tactics/fight/fight.h"

enum { STATE_DEAD, STATE_FIRST };

struct defender {
    struct work *work;
    const struct rules *rules;
    const struct unit *unit;
    struct table states;
    int *by_hp;           // the states' numbers if only HP tells them apart, else NULL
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
    struct outcome outcomes[]; // all different
};

// Uses are not counted for a weapon that would outlast so many fights.
struct defender defender_create(struct work *work, const struct rules *rules,
                                const struct unit *unit, int most_fights);

static inline int defender_state_count(const struct defender *defender) {
    return defender->states.count;
}

static inline struct condition defender_condition(const struct defender *defender, int state) {
    struct condition condition;
    memcpy(&condition, table_record(&defender->states, state), sizeof condition);
    return condition;
}

int defender_state(struct defender *defender, struct condition condition);

// An attack on the defender in one state. The engagement's own defending unit is not looked at.
const struct transition *defender_transition(struct defender *defender,
                                             struct engagement engagement, int state);
