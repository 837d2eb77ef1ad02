// Free-for-all games of four on 11 x 11, under Pommerman's rules, with pickups hidden in blocks.
#pragma once

#include "core/base/random.h"
#include "core/bomb/live/live.h"
#include "core/bomb/move/move.h"
#include "core/bomb/move/tick.h"

enum { SIDE = 11, SEATS = 4, MOST_TICKS = 800, PICKUPS = 20 };
enum pickup { NO_PICKUP, MORE_BOMBS, MORE_RADIUS, KICK };

struct match {
    struct stage stage;
    struct bout game;
    enum pickup pickups[SPOTS];
    struct spots hidden; // pickups in blocks, or under the fire that broke them
};

// Walls stand as pillars or are scattered. The ring through the four corners is never walled.
static inline enum bomb_cell random_cell(struct random *random, struct cell cell, bool pillars) {
    int x = min_int(cell.x, SIDE - 1 - cell.x);
    int y = min_int(cell.y, SIDE - 1 - cell.y);
    if (min_int(x, y) == (pillars ? 0 : 1))
        return max_int(x, y) <= 3 ? BOMB_FLOOR : BOMB_BLOCK;
    if (pillars ? x % 2 && y % 2 : cell.x != cell.y && random_below(random, 100) < 46)
        return BOMB_WALL;
    return random_below(random, 100) < 52 && (pillars || cell.x != cell.y) ? BOMB_BLOCK
                                                                           : BOMB_FLOOR;
}

static inline void match_begin(struct match *match, struct random *random, bool pillars) {
    *match = (struct match){.stage = {.fuse = 9, .flame_ticks = 3, .players_block = true},
                            .game = {.stage = &match->stage, .player_count = SEATS}};
    for (int i = 0; i < SIDE * SIDE; i++) {
        struct cell cell = {i % SIDE, i / SIDE};
        enum bomb_cell kind = cell.x < cell.y ? BOMB_WALL : random_cell(random, cell, pillars);
        const int mirrored[] = {spot_of(cell), spot_of((struct cell){cell.y, cell.x})};
        for (int k = 0; k < 2 && kind != BOMB_WALL; k++) {
            spots_add(&match->stage.inside, mirrored[k]);
            if (kind == BOMB_BLOCK)
                spots_add(&match->game.blocks, mirrored[k]);
        }
    }
    while (spots_size(match->hidden) < min_int(PICKUPS, spots_size(match->game.blocks))) {
        int spot = random_below(random, SPOTS);
        if (spots_has(&match->game.blocks, spot)) {
            spots_add(&match->hidden, spot);
            match->pickups[spot] = (enum pickup)random_between(random, MORE_BOMBS, KICK);
        }
    }
    int near = pillars ? 0 : 1;
    for (int i = 0; i < SEATS; i++) {
        struct cell corner = {i % 2 ? SIDE - 1 - near : near, i / 2 ? SIDE - 1 - near : near};
        match->game.players[i] =
            (struct bout_player){.spot = spot_of(corner), .bombs = 1, .radius = 1, .alive = true};
    }
}

static inline void match_play(struct match *match, const enum move_kind *moves) {
    struct bout *game = &match->game;
    bout_play(game, moves);
    for (struct bout_player *player = game->players; player < game->players + SEATS; player++) {
        enum pickup taken = player->pickups > 0 ? match->pickups[player->spot] : NO_PICKUP;
        player->bombs += taken == MORE_BOMBS;
        player->radius += taken == MORE_RADIUS;
        player->kicks |= taken == KICK;
        player->pickups = 0;
    }
    struct spots shown = spots_less(match->hidden, spots_or(game->blocks, bout_embers(game)));
    game->pickups = spots_or(game->pickups, shown);
    match->hidden = spots_less(match->hidden, shown);
}

// What a seat sees.
struct sight {
    struct move_question question;
    uint16_t cells[SIDE * SIDE];
    struct live_bomb bombs[SIDE * SIDE];
    int headings[SIDE * SIDE];
    struct live_flame flames[SIDE * SIDE];
    struct cell pickups[SIDE * SIDE], rivals[SEATS];
    struct bomber players[SEATS];
};

static inline struct bomber bomber_of(const struct bout_player *player) {
    return (struct bomber){spot_cell(player->spot), player->bombs, player->radius, player->kicks};
}

static inline void match_show(const struct match *match, int seat, struct sight *sight) {
    const struct bout *game = &match->game;
    struct bomber own = sight->players[0] = bomber_of(&game->players[seat]);
    struct move_question *question = &sight->question;
    *question = (struct move_question){
        .live = {.board = {{SIDE, SIDE, sight->cells}, own.radius, true, own.cell},
                 .bombs = sight->bombs,
                 .bomb_count = game->bomb_count,
                 .flames = sight->flames,
                 .rivals = {sight->rivals, 0},
                 .flame_ticks = match->stage.flame_ticks,
                 .players_block = true,
                 .fuse = match->stage.fuse,
                 .top = 1},
        .headings = sight->headings,
        .players = sight->players,
        .pickups = {sight->pickups, 0},
        .effort = USUAL_MOVE_EFFORT,
        .seed = (uint64_t)game->tick};
    struct live_question *live = &question->live;
    for (int i = 0; i < SIDE * SIDE; i++) {
        struct cell cell = {i % SIDE, i / SIDE};
        int spot = spot_of(cell);
        sight->cells[i] = spots_has(&game->blocks, spot)          ? BOMB_BLOCK
                          : spots_has(&match->stage.inside, spot) ? BOMB_FLOOR
                                                                  : BOMB_WALL;
        int ticks = 0;
        while (spots_has(&game->flames[(game->tick + ticks + 1) % LONGEST_FLAME], spot))
            ticks++;
        if (ticks > 0)
            sight->flames[live->flame_count++] = (struct live_flame){cell, ticks};
        if (spots_has(&game->pickups, spot))
            sight->pickups[question->pickups.count++] = cell;
    }
    for (int i = 0; i < game->bomb_count; i++) {
        const struct bomb *bomb = &game->bombs[i];
        sight->bombs[i] = (struct live_bomb){spot_cell(bomb->spot), bomb->timer, bomb->radius};
        sight->headings[i] = bomb->heading;
    }
    for (int i = 0; i < SEATS; i++) {
        if (i != seat && game->players[i].alive) {
            sight->rivals[live->rivals.count++] = spot_cell(game->players[i].spot);
            sight->players[live->rivals.count] = bomber_of(&game->players[i]);
        }
    }
}

// A bot on bomb/live alone. It walks to the best placement if a bomb there does any good. If not,
// it keeps the most shelters open, or puts death off for longest.
static inline enum move_kind live_bot_move(struct work *work, const struct move_question *seen) {
    struct live_question question = seen->live;
    question.players_block = false;
    question.fuse = seen->players->bombs > 0 ? question.fuse : 0;
    struct live_answer answer = bomb_live(work, &question);
    const struct live_placement *best = answer.placements.items;
    if (answer.placements.count > 0 && (best->trapped || best->kills || best->blocks)) {
        const struct cell *walk = answer.placements.walk.cells;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            if (cell_equal(cell_step(walk[0], direction), walk[1]))
                return (enum move_kind)(MOVE_UP + direction);
        return best->tick == 1 ? MOVE_BOMB : MOVE_STAY;
    }
    struct live_move safest = answer.moves[0];
    for (const struct live_move *move = answer.moves; move < answer.moves + answer.move_count;
         move++)
        if (move->kind != MOVE_BOMB &&
            (move->shelters > safest.shelters ||
             (move->shelters == safest.shelters && move->dies_at > safest.dies_at)))
            safest = *move;
    return safest.kind;
}

static inline int match_survivors(const struct match *match) {
    int count = 0;
    for (int i = 0; i < SEATS; i++)
        count += match->game.players[i].alive;
    return count;
}
