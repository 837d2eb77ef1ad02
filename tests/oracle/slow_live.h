// The rules of a live bomb game, followed tick by tick and cell by cell. The oracle and the
// benchmark both compare with it.
#pragma once

#include <string.h>

#include "core/bomb/live/live.h"

enum { SLOW_CELLS = 128, SLOW_TICKS = 256, SLOW_BOMBS = 16, NO_DROP = -1 };

struct slow_game {
    const struct live_question *question;
    int last_fire;
    int explosions[SLOW_BOMBS]; // 0 until it goes off
    int destroyed[BOMB_CELL_KINDS];
    int ticks; // the rows below that are filled in; nothing changes after them
    bool burns[SLOW_TICKS][SLOW_CELLS];
    bool can_enter[SLOW_TICKS][SLOW_CELLS];
};

struct slow_board {
    uint16_t kinds[SLOW_CELLS];
    int burns_until[SLOW_CELLS];
    int bomb_at[SLOW_CELLS];
    struct live_bomb bombs[SLOW_BOMBS];
};

static inline void slow_explode(struct slow_game *game, const struct slow_board *board, int bomb,
                                int tick, bool *reached) {
    const struct grid *grid = &game->question->board.grid;
    if (game->explosions[bomb])
        return;
    game->explosions[bomb] = tick;
    reached[grid_index(grid, board->bombs[bomb].cell)] = true;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct cell cell = board->bombs[bomb].cell;
        for (int steps = 0; steps < board->bombs[bomb].radius; steps++) {
            cell = cell_step(cell, direction);
            if (!grid_contains(grid, cell) || grid_at(grid, cell) == BOMB_WALL)
                break;
            int i = grid_index(grid, cell);
            reached[i] = true;
            if (board->bomb_at[i] >= 0)
                slow_explode(game, board, board->bomb_at[i], tick, reached);
            if (board->kinds[i] == BOMB_BLOCK ||
                (board->bomb_at[i] >= 0 && game->question->bombs_stop_rays))
                break;
        }
    }
}

// True while a bomb or a fire is left.
static inline bool slow_tick(struct slow_game *game, struct slow_board *board, int tick) {
    int area = grid_area(&game->question->board.grid);
    bool reached[SLOW_CELLS] = {0};
    for (int i = 0; i < area; i++) {
        int bomb = board->bomb_at[i];
        if (bomb >= 0 && (board->bombs[bomb].timer == tick || board->burns_until[i] >= tick))
            slow_explode(game, board, bomb, tick, reached);
    }
    bool going = false;
    for (int i = 0; i < area; i++) {
        if (reached[i]) {
            board->burns_until[i] =
                max_int(board->burns_until[i], tick + game->question->flame_ticks - 1);
            game->destroyed[board->kinds[i]]++;
            board->kinds[i] = BOMB_FLOOR;
            board->bomb_at[i] = -1;
        }
        game->burns[tick][i] = board->burns_until[i] >= tick;
        game->last_fire = game->burns[tick][i] ? tick : game->last_fire;
        going |= game->burns[tick][i] || board->bomb_at[i] >= 0;
    }
    return going;
}

// Plays until all is quiet. The player's bomb is dropped on the cell `drop`, unless that is
// NO_DROP.
static inline void slow_play(struct slow_game *game, const struct live_question *question, int drop,
                             int drop_tick) {
    const struct grid *grid = &question->board.grid;
    struct slow_board board = {0};
    memset(game, 0, offsetof(struct slow_game, burns));
    game->question = question;
    game->last_fire = 1;
    for (int i = 0; i < grid_area(grid); i++) {
        board.kinds[i] = grid->values[i];
        board.bomb_at[i] = -1;
    }
    for (int i = 0; i < question->bomb_count; i++) {
        board.bombs[i] = question->bombs[i];
        board.bomb_at[grid_index(grid, question->bombs[i].cell)] = i;
    }
    for (int i = 0; i < question->flame_count; i++) {
        int *until = &board.burns_until[grid_index(grid, question->flames[i].cell)];
        *until = max_int(*until, question->flames[i].ticks);
    }
    for (bool going = true; going || game->ticks < drop_tick;) {
        int tick = ++game->ticks;
        ASSERT(tick < SLOW_TICKS);
        for (int i = 0; i < grid_area(grid); i++)
            game->can_enter[tick][i] = board.kinds[i] == BOMB_FLOOR && board.bomb_at[i] < 0;
        if (drop != NO_DROP && tick == drop_tick) {
            board.bombs[question->bomb_count] = (struct live_bomb){
                grid_cell(grid, drop), tick + question->fuse, question->board.radius};
            board.bomb_at[drop] = question->bomb_count;
        }
        going = slow_tick(game, &board, tick);
    }
}

static inline bool slow_burns(const struct slow_game *game, int cell, int tick) {
    return game->burns[min_int(tick, game->ticks)][cell];
}

static inline bool slow_can_enter(const struct slow_game *game, int cell, int tick) {
    return game->can_enter[min_int(tick, game->ticks)][cell];
}

// Moves on the cells where a player can be alive, to this tick from the one before, and counts
// them.
static inline int slow_step(const struct slow_game *game, bool *alive, int tick) {
    const struct grid *grid = &game->question->board.grid;
    bool next[SLOW_CELLS] = {0};
    for (int i = 0; i < grid_area(grid); i++) {
        next[i] |= alive[i];
        for (int direction = 0; alive[i] && direction < DIRECTIONS; direction++) {
            struct cell to = cell_step(grid_cell(grid, i), direction);
            if (grid_contains(grid, to) && slow_can_enter(game, grid_index(grid, to), tick))
                next[grid_index(grid, to)] = true;
        }
    }
    int count = 0;
    for (int i = 0; i < grid_area(grid); i++)
        count += alive[i] = next[i] && !slow_burns(game, i, tick);
    return count;
}

// For a player who is on a cell when a tick's bombs go off, or on tick 0.
static inline struct live_move slow_fate(const struct slow_game *game, int cell, int tick) {
    bool alive[SLOW_CELLS] = {0};
    int count = alive[cell] = tick == 0 || !slow_burns(game, cell, tick);
    while (count > 0 && tick < game->last_fire)
        count = slow_step(game, alive, ++tick);
    return (struct live_move){.dies_at = count > 0 ? NEVER : tick, .shelters = count};
}

static inline int slow_moves(const struct slow_game *game, struct live_move *moves) {
    static struct slow_game with_drop;
    const struct live_question *question = game->question;
    const struct grid *grid = &question->board.grid;
    int count = 0;
    for (int kind = MOVE_STAY; kind < MOVE_KINDS; kind++) {
        struct cell cell = question->board.start;
        if (kind != MOVE_STAY && kind != MOVE_BOMB)
            cell = cell_step(cell, kind - MOVE_UP);
        if (!grid_contains(grid, cell) || (kind == MOVE_BOMB && question->fuse == 0) ||
            (kind != MOVE_STAY && !slow_can_enter(game, grid_index(grid, cell), 1)))
            continue;
        if (kind == MOVE_BOMB)
            slow_play(&with_drop, question, grid_index(grid, cell), 1);
        moves[count] = slow_fate(kind == MOVE_BOMB ? &with_drop : game, grid_index(grid, cell), 1);
        moves[count++].kind = (enum move_kind)kind;
    }
    return count;
}

static inline bool slow_try_drop(const struct slow_game *game, int cell, int tick,
                                 struct live_placement *placement) {
    static struct slow_game with_drop;
    const struct live_question *question = game->question;
    const struct grid *grid = &question->board.grid;
    slow_play(&with_drop, question, cell, tick);
    if (slow_fate(&with_drop, cell, tick).dies_at != NEVER)
        return false;
    *placement = (struct live_placement){
        grid_cell(grid, cell), tick,
        max_int(0, with_drop.destroyed[BOMB_ENEMY] - game->destroyed[BOMB_ENEMY]),
        max_int(0, with_drop.destroyed[BOMB_BLOCK] - game->destroyed[BOMB_BLOCK]), 0};
    for (int i = 0; i < question->rivals.count; i++) {
        int rival = grid_index(grid, question->rivals.cells[i]);
        if (slow_fate(&with_drop, rival, 0).dies_at != NEVER &&
            slow_fate(game, rival, 0).dies_at == NEVER)
            placement->trapped |= UINT64_C(1) << i;
    }
    return true;
}

static inline int slow_merit(const struct live_placement *placement) {
    return (count_bits(placement->trapped) * SLOW_CELLS + placement->kills) * SLOW_CELLS +
           placement->blocks;
}

// All of them, best first. They are found by tick and then in reading order, which breaks ties.
static inline int slow_placements(const struct slow_game *game, struct live_placement *placements) {
    const struct grid *grid = &game->question->board.grid;
    bool alive[SLOW_CELLS] = {0};
    bool placed[SLOW_CELLS] = {0};
    alive[grid_index(grid, game->question->board.start)] = true;
    int count = 0;
    for (int tick = 1, before = 0, now = 1; tick <= game->ticks + 2 || now != before; tick++) {
        for (int i = 0; i < grid_area(grid); i++) {
            struct live_placement found;
            if (placed[i] || !alive[i] || !slow_can_enter(game, i, tick) ||
                !slow_try_drop(game, i, tick, &found))
                continue;
            placed[i] = true;
            int rank = count++;
            for (; rank > 0 && slow_merit(&placements[rank - 1]) < slow_merit(&found); rank--)
                placements[rank] = placements[rank - 1];
            placements[rank] = found;
        }
        before = now;
        now = slow_step(game, alive, tick);
    }
    return count;
}
