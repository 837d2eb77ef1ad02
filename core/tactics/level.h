// Who plays on which side, what wins, and what is scripted.
#pragma once

#include "core/tactics/unit.h"

enum { MOST_TEAMS = 16, MOST_OBJECTIVES = 64 }; // a set of objectives is one word
enum { MOST_TRIGGERS = 256, LAST_ROUND = 1000 };
enum { NOBODY = -1, NO_TEAM = -1, NO_SIDE = -1 };

enum objective_kind { OBJECTIVE_DEFEAT, OBJECTIVE_REACH, OBJECTIVE_SURVIVE };

// The units that an objective names are marked in their own `target_of` and `named_by`.
struct objective {
    int side;
    enum objective_kind kind;
    struct cell_list cells; // to reach, in reading order
    int round;              // to survive
};

struct unit_list {
    int16_t *units; // in the battle's order
    int count;
};

struct trigger_set {
    uint64_t words[MOST_TRIGGERS / 64];
};

struct terrain_change {
    struct cell cell;
    int terrain;
};

struct unit_change {
    struct unit_list units;
    int team;               // or NO_TEAM
    enum behavior behavior; // or BEHAVIORS to leave it
    bool has_goal;
    struct cell goal;
};

struct trigger {
    // When the trigger fires. A condition that is not given is 0, empty, NO_SIDE or NOBODY.
    int round;
    struct unit_list dead, hurt;
    struct cell_list enters; // in reading order
    int side;
    struct unit_list by;
    int meets[2];

    // What it does, in this order.
    const struct terrain_change *terrain;
    int terrain_count;
    struct unit_list leave, arrive;
    const struct unit_change *changes;
    int change_count;
    struct trigger_set cancels;

    int wanted_by; // a side, or NO_SIDE
};

struct level {
    int team_count, side_count; // teams are numbered in the order of their phases
    int sides[MOST_TEAMS];      // of each team
    bool routs;                 // the last side left wins
    const struct objective *objectives;
    int objective_count;
    const struct trigger *triggers;
    int trigger_count;
    bool changes_terrain; // true if any trigger does
};

static inline bool has_trigger(const struct trigger_set *set, int trigger) {
    return set->words[trigger / 64] >> trigger % 64 & 1;
}

static inline void put_trigger(struct trigger_set *set, int trigger, bool present) {
    set->words[trigger / 64] &= ~(UINT64_C(1) << trigger % 64);
    set->words[trigger / 64] |= (uint64_t)present << trigger % 64;
}

// Whether only a unit's action can fire a trigger.
static inline bool needs_actor(const struct trigger *trigger) {
    return trigger->enters.count > 0 || trigger->meets[0] != NOBODY;
}

bool list_has_unit(struct unit_list list, int unit);
// The list must be in reading order.
bool list_has_cell(struct cell_list list, struct cell cell);
// Puts a list in reading order, with no cell twice.
void sort_cells(struct cell_list *list);

// The first of a set of objectives that has this cell to reach, or -1.
int objective_at(const struct level *level, uint64_t objectives, struct cell cell);

// The objectives of a side, as a set.
uint64_t objectives_of(const struct level *level, int side);

// Puts a unit in a team, and so on a side and with that side's objectives.
void join_team(const struct level *level, struct unit *unit, int team);

// The first `survive` to fall due, which is the only one that can be met. NULL if there is none.
const struct objective *first_survive(const struct level *level);

static inline bool wins_by_lasting(const struct level *level, int side) {
    const struct objective *first = first_survive(level);
    return first && first->side == side;
}
