// The move to make now, against rivals who move, drop bombs and kick them.
//
// 1. goals: the steps from each cell to something worth doing, on the whole board.
// 2. cutout: cuts out the game round the player, which bout, motion and tick can play fast.
// 3. search: plays a few ticks of it, and has each position judged by its prospect and peril.
// 4. vetting: proves the best move safe, or passes on to the next best.
#pragma once

#include "core/bomb/move/question.h"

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

struct move_answer bomb_move(struct work *work, const struct move_question *question);
