// The move chosen, and how each legal one was rated.
#pragma once

#include "core/bomb/live/question.h"

enum move_reason {
    REASON_LOST,      // every move is fatal
    REASON_BLOCKABLE, // the rivals can block every way out
    REASON_ESCAPE,
    REASON_WARY,
    REASON_ATTACK,
    REASON_DEMOLISH,
    REASON_PICKUP,
    REASON_TARGET,
    REASON_HUNT,
    REASON_WAIT,
    REASONS,
};

struct scored_move {
    enum move_kind kind;
    double score;    // 0 for the best move
    double survival; // from 0 to 1
};

struct move_answer {
    enum move_kind move;
    enum move_reason reason;
    struct scored_move moves[MOVE_KINDS];
    int move_count;
};
