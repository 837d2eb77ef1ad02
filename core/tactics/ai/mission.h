// What the level asks of the team whose phase it is. The policies read objectives and side goals
// only through this.
#pragma once

#include "core/tactics/ai/memory.h"

struct mission {
    struct ai_memory *memory;
    const struct battle *battle;
    const float *weights;
    int team, side;
    uint64_t objectives; // the side's
    bool can_wait;       // the side wins by lasting
    bool holds_ground;   // and has no friend to rescue who must live and is not its to move
    int rounds_left;     // with this one, before another side does; else 0
    float urgency;       // rises as those run out
    bool foes_come;      // some foe is free to come and fight
    float lull; // how far the harm done lags behind that of a battle in which they do; from 0 to 1
    bool may_stall;  // a turn that gets nowhere need not be planned again under pressure
    int *handicaps;  // see find_approach
    int *side_goals; // for each unit, the trigger that it is sent to fire, or -1; NULL if none
};

enum { MOST_POSTS = 4 }; // a goal of more cells cannot be guarded
enum { SHUNNED = 4096 }; // the handicap of a foe that is gone round if there is any way

// A unit must be waiting. `weights` may be NULL.
struct mission mission_create(struct ai_memory *memory, const struct battle *battle,
                              const float *weights);

// Whether nobody whose phase it is has acted yet.
bool is_opening(const struct battle *battle);

// Whether its death would count toward another side's win.
static inline bool must_live(const struct battle *battle, const struct unit *unit) {
    return unit->def->target_of && unit->def->target_of & ~objectives_of(battle->level, unit->side);
}

// Whether a foe's death would count toward this side's.
static inline bool is_quarry(const struct battle *battle, int side, const struct unit *foe) {
    return foe->def->target_of && foe->def->target_of & objectives_of(battle->level, side);
}

// Whether a foe's death would win the game for some other side, and meet no objective of this one.
bool must_spare(const struct battle *battle, int side, const struct unit *foe);

// Whether a foe's death would win the game for this side.
bool death_wins(const struct battle *battle, int side, const struct unit *foe);

// The share of the game that hangs on a unit's life, from 0 to 1; -1 for a foe that must be spared.
float stake_in(const struct mission *mission, const struct unit *unit);

// What a unit adds to its side, from the mean shares of HP that it takes from its foes and they
// from it.
float unit_worth(const struct mission *mission, const struct unit *unit, float offence,
                 float frailty);

// Foes are free to come, and no lull says that they will not.
static inline bool foes_are_coming(const struct mission *mission) {
    return mission->foes_come && mission->lull == 0;
}

// A foe that keeps its post can wait, while others are coming. The rest have 1.
float priority_of(const struct mission *mission, const struct unit *unit);

static inline bool wins_at(const struct battle *battle, const struct unit *unit, struct cell cell) {
    return unit->runner_for && objective_at(battle->level, unit->runner_for, cell) >= 0;
}

static inline bool has_side_goal(const struct mission *mission, int unit) {
    return mission->side_goals && mission->side_goals[unit] >= 0;
}

// Whether ending its action on a cell would fire a trigger that its side wants.
bool meets_side_goal(const struct mission *mission, int unit, struct cell cell);

// The cells where it would, for the trigger that it is sent to.
struct cell_list side_goal_cells(const struct mission *mission, int unit);
