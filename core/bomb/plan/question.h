// What a plan of several bombs is asked to do.
#pragma once

#include "core/bomb/board.h"

enum { NO_BUDGET = 0 };

struct plan_question {
    struct bomb_board board;
    enum bomb_cell target; // BOMB_ENEMY or BOMB_BLOCK
    int budget;            // the most bombs, or NO_BUDGET to hit every target in reach
};
