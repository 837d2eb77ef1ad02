// Who plays on which side, and what wins.
#pragma once

#include "core/base/grid.h"

enum { MOST_TEAMS = 16, MOST_OBJECTIVES = 64 }; // a set of objectives is one word

enum objective_kind { OBJECTIVE_DEFEAT, OBJECTIVE_REACH, OBJECTIVE_SURVIVE };

// The units that an objective names are marked in their own `target_of` and `runner_for`.
struct objective {
    int side;
    enum objective_kind kind;
    struct cell_list cells; // to reach, in reading order
    int round;              // to survive
};

struct level {
    int team_count, side_count; // teams are numbered in the order of their phases
    int sides[MOST_TEAMS];      // of each team
    const struct objective *objectives;
    int objective_count;
};

// The first of a set of objectives that has this cell to reach, or -1.
int objective_at(const struct level *level, uint64_t objectives, struct cell cell);

// The objectives of a side, as a set.
uint64_t objectives_of(const struct level *level, int side);

// The first `survive` to fall due, which is the only one that can be met. NULL if there is none.
const struct objective *first_survive(const struct level *level);

static inline bool wins_by_lasting(const struct level *level, int side) {
    const struct objective *first = first_survive(level);
    return first && first->side == side;
}
