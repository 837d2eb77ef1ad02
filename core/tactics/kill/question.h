// Who is to kill whom.
#pragma once

#include "core/tactics/battle.h"

struct kill_question {
    const struct battle *battle; // the units that are waiting may act
    const bool *targets;         // its foes on the board; at least one
    int64_t most_positions; // to search, for an answer that does not depend on the clock; else 0
};
