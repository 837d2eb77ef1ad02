// Where several bombs go: the most targets for so many bombs, or the fewest bombs for all targets.
#pragma once

#include "core/bomb/board.h"

enum { NO_BUDGET = 0 };

struct plan_question {
    struct bomb_board board;
    enum bomb_cell target; // BOMB_ENEMY or BOMB_BLOCK
    int budget;            // the most bombs, or NO_BUDGET to hit every target in reach
};

struct plan_answer {
    struct cell_list bombs, unreachable; // in reading order
    int destroyed;
    int bound; // no plan hits more (with a budget) or uses fewer bombs (without)
    bool optimal;
};

// Out of time or memory, gives the best plan so far and a bound that still holds.
struct plan_answer bomb_plan(struct work *work, const struct plan_question *question);
