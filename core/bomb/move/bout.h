// A game of bombers, on a board small enough to copy by the thousand.
#pragma once

#include "core/bomb/move/question.h"
#include "core/bomb/move/spots.h"

enum {
    MOST_PLAYERS = 8,
    MOST_BOMBS = BOUT_SIDE * BOUT_SIDE,
    LONGEST_FUSE = 16, // or timer
    LONGEST_FLAME = 8,
    HORIZON = 32, // no search looks so many ticks ahead
    NO_ONE = -1,
};

// What no move changes.
struct stage {
    struct spots inside;           // all but walls
    struct spots exits;            // cells from which the board goes on, beyond the cutout
    struct spots burning[HORIZON]; // on each tick, whatever the players do; then nothing
    int last_burning;              // the last tick on which `burning` spreads
    int fuse, flame_ticks;
    bool bombs_stop_rays, players_block;
};

struct bout_player {
    int spot;
    int bombs, radius;
    int pickups; // how many it has taken
    bool kicks, alive;
};

struct bomb {
    int spot;
    int timer, radius;
    int heading; // a direction, or AT_REST
    int owner;   // the player who gets a bomb back when this one goes off, or NO_ONE
};

struct bout {
    const struct stage *stage;
    int tick;
    struct spots blocks, enemies, pickups;
    struct spots flames[LONGEST_FLAME]; // indexed by tick % LONGEST_FLAME
    int player_count, bomb_count;
    struct bout_player players[MOST_PLAYERS];
    struct bomb bombs[MOST_BOMBS]; // last, so that a copy can stop at the count
};

void bout_copy(struct bout *to, const struct bout *from);

// A hash of the board and the players' places.
uint64_t bout_hash(const struct bout *game);

// The cells with no wall, block or enemy.
static inline struct spots bout_floor(const struct bout *game) {
    return spots_less(game->stage->inside, spots_or(game->blocks, game->enemies));
}

// What burns on the next tick even if no bomb goes off.
static inline struct spots bout_embers(const struct bout *game) {
    int tick = game->tick + 1;
    struct spots flames = game->flames[tick % LONGEST_FLAME];
    return tick < HORIZON ? spots_or(flames, game->stage->burning[tick]) : flames;
}

struct spots bout_bombs(const struct bout *game);
struct spots bout_sliding_bombs(const struct bout *game);

static inline bool bout_has_sliding_bomb(const struct bout *game) {
    return !spots_is_empty(bout_sliding_bombs(game));
}

// Lists a player's legal moves in order, and says how many there are. A step onto a bomb is legal
// for one who kicks, if the cell beyond is floor with no pickup.
int bout_moves(const struct bout *game, int player, enum move_kind moves[MOVE_KINDS]);
