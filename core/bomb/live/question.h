// A game in progress. Ticks count from 1; tick 0 is the position as given.
#pragma once

#include "core/bomb/board.h"

enum {
    MOST_LIVE_BOMBS = 1024,
    MOST_RIVALS = 64,      // a set of them is one machine word
    MOST_LIVE_TICKS = 999, // of a timer, a fuse or a flame
    NEVER = 1 << 29,       // later than any tick, with room to add to it
};

// The four steps are in the order of cell_step.
enum move_kind { MOVE_STAY, MOVE_UP, MOVE_LEFT, MOVE_RIGHT, MOVE_DOWN, MOVE_BOMB, MOVE_KINDS };

static inline bool is_step(enum move_kind move) {
    return move != MOVE_STAY && move != MOVE_BOMB;
}

struct live_bomb {
    struct cell cell; // floor, and no other bomb's
    int timer, radius;
};

struct live_flame {
    struct cell cell; // floor
    int ticks;
};

struct live_question {
    struct bomb_board board; // its radius is that of the player's bomb
    const struct live_bomb *bombs;
    int bomb_count;
    const struct live_flame *flames;
    int flame_count;
    struct cell_list rivals; // on floor
    int flame_ticks;
    bool bombs_stop_rays;
    bool players_block; // then no two share a cell
    int fuse;           // 0 if the player has no bomb; otherwise there must be a start
    int top;
};
