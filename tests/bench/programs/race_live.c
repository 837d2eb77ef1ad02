// Live bomb games of Pommerman's size, beside following the rules tick by tick.
#include "core/base/random.h"
#include "tests/bench/programs/race.h"
#include "tests/oracle/slow_live.h"

enum { SIDE = 11, BOMBS = 6, RIVALS = 3 };

static uint64_t digest(const struct live_move *moves, int move_count,
                       const struct live_placement *best) {
    uint64_t sum = (uint64_t)(best->cell.y * SIDE + best->cell.x) << 8 | (uint64_t)best->tick;
    for (int i = 0; i < move_count; i++)
        sum = scramble(sum) + (uint64_t)(moves[i].dies_at + moves[i].shelters);
    return sum;
}

static uint64_t with_tilewise(struct work *work, const void *input) {
    struct live_answer answer = bomb_live(work, input);
    return digest(answer.moves, answer.move_count, answer.placements.items);
}

static uint64_t with_ticks(struct work *work, const void *input) {
    (void)work;
    static struct slow_game game;
    struct live_move moves[MOVE_KINDS];
    struct live_placement placements[SLOW_CELLS] = {0};
    slow_play(&game, input, NO_DROP, 0);
    slow_placements(&game, placements);
    return digest(moves, slow_moves(&game, moves), placements);
}

static void race_level(const char *title, int blocks_in_100) {
    static const struct live_bomb bombs[BOMBS] = {{{2, 0}, 5, 2}, {{8, 2}, 3, 3},  {{8, 4}, 9, 2},
                                                  {{4, 6}, 7, 4}, {{2, 10}, 8, 2}, {{10, 8}, 6, 3}};
    struct cell rivals[RIVALS] = {{10, 0}, {0, 10}, {10, 10}};
    uint16_t cells[SIDE * SIDE];
    struct grid grid = {SIDE, SIDE, cells};
    struct random random = {1};
    for (int i = 0; i < SIDE * SIDE; i++) {
        struct cell cell = grid_cell(&grid, i);
        bool crossing = cell.x % 2 == 0 && cell.y % 2 == 0;
        bool block = !crossing && i > 2 * SIDE && random_below(&random, 100) < blocks_in_100;
        cells[i] = cell.x % 2 && cell.y % 2 ? BOMB_WALL : block ? BOMB_BLOCK : BOMB_FLOOR;
    }
    struct live_question question = {{grid, .radius = 3, .has_start = true},
                                     bombs,
                                     BOMBS,
                                     .rivals = {rivals, RIVALS},
                                     .flame_ticks = 3,
                                     .fuse = 9,
                                     .top = 1};
    race(title, with_tilewise, with_ticks, &question);
}

int main(void) {
    race_level("11 x 11 with 6 bombs and 3 rivals, many blocks", 40);
    race_level("The same with few blocks", 10);
    race_level("The same with none", 0);
}
