// The foes that could close in on a unit two moves from now. One that the game hangs on keeps out
// of their way, since by then it may have no safe cell left.
#pragma once

#include "core/tactics/ai/mission.h"

enum { MOST_PURSUERS = 16 };

struct pursuit {
    const struct battle *battle;
    float price;
    int count; // 0 for a unit that need not care
    struct pursuer {
        const struct unit *foe;
        float harm; // the share of the unit's HP that one attack takes
    } foes[MOST_PURSUERS];
};

struct pursuit find_pursuit(const struct mission *mission, int unit);

// Of ending the turn on a cell.
float pursuit_cost(const struct pursuit *pursuit, struct cell cell);
