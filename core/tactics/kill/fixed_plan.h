// A quick plan for a crowd, whose search could not even finish its first line. Each attacker is
// given a cell and a target, and goes there whatever the rolls. So the targets' fates are
// independent, and the plan's chance is exact and cheap.
#pragma once

#include "core/tactics/kill/moves.h"

struct fixed_plan {
    struct kill_move *moves;
    int count;
    double chance;
};

// The position must be at its start, and is left anywhere. The plan is usable at any time.
void find_fixed_plan(struct move_lists *lists, struct fixed_plan *plan);
