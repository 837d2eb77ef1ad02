#include "tests/oracle/random_live.h"
#include "tests/support/check.h"

static void check_forecast(const struct slow_game *game, const struct fire_forecast *forecast,
                           int seed) {
    const struct grid *grid = &game->question->board.grid;
    for (int i = 0; i < game->question->bomb_count; i++)
        check(forecast->bombs[i].blast.tick == game->explosions[i], seed);
    for (int i = 0; i < grid_area(grid); i++) {
        int site = site_of(forecast, grid_cell(grid, i));
        for (int tick = 1; tick <= game->ticks; tick++) {
            check((next_fire(forecast, site, tick) == tick) == slow_burns(game, i, tick), seed);
            check((next_lull(forecast, site, tick) > tick) == slow_burns(game, i, tick), seed);
        }
    }
}

static void check_walk(const struct live_question *question, const struct live_placements *found,
                       int seed) {
    static struct slow_game game;
    const struct grid *grid = &question->board.grid;
    const struct live_placement *best = found->items;
    const struct cell *walk = found->walk.cells;
    slow_play(&game, question, grid_index(grid, best->cell), best->tick);
    check(found->walk.count == game.last_fire + 1 && cell_equal(walk[0], question->board.start),
          seed);
    check(cell_equal(walk[best->tick - 1], best->cell) && cell_equal(walk[best->tick], best->cell),
          seed);
    for (int tick = 1; tick <= game.last_fire; tick++) {
        int cell = grid_index(grid, walk[tick]);
        int steps = cell_distance(walk[tick - 1], walk[tick]);
        check(steps == 0 || (steps == 1 && slow_can_enter(&game, cell, tick)), seed);
        check(!slow_burns(&game, cell, tick), seed);
    }
}

// Gives the number of placements that trap a rival.
static int compare_with_play(const struct live_question *question, int seed) {
    static struct slow_game game;
    slow_play(&game, question, NO_DROP, 0);
    struct live_answer answer = bomb_live(test_work(), question);
    check_forecast(&game, answer.forecast, seed);

    struct live_move moves[MOVE_KINDS];
    check(answer.move_count == slow_moves(&game, moves), seed);
    for (int i = 0; i < answer.move_count; i++)
        check(answer.moves[i].kind == moves[i].kind &&
                  answer.moves[i].dies_at == moves[i].dies_at &&
                  answer.moves[i].shelters == moves[i].shelters,
              seed);

    struct live_placement placements[SLOW_CELLS];
    int count = question->fuse > 0 ? slow_placements(&game, placements) : 0;
    check(answer.placements.count == count, seed);
    int traps = 0;
    for (int i = 0; i < count; i++) {
        struct live_placement got = answer.placements.items[i];
        check(cell_equal(got.cell, placements[i].cell) && got.tick == placements[i].tick, seed);
        check(got.kills == placements[i].kills && got.blocks == placements[i].blocks, seed);
        check(got.trapped == placements[i].trapped, seed);
        traps += got.trapped != 0;
    }
    if (count > 0)
        check_walk(question, &answer.placements, seed);
    return traps;
}

Test(bomb_live_oracle, agrees_with_playing_tick_by_tick_on_small_boards) {
    int traps = 0;
    for (int seed = 0; seed < 12000; seed++, reset_test_work()) {
        struct live_question question = random_game(&(struct random){seed}, 6, 5);
        traps += compare_with_play(&question, seed);
    }
    cr_assert_gt(traps, 200, "only %d traps", traps);
}

Test(bomb_live_oracle, agrees_with_playing_tick_by_tick_among_many_bombs) {
    for (int seed = 0; seed < 600; seed++, reset_test_work()) {
        struct live_question question = random_game(&(struct random){seed}, 11, SLOW_BOMBS - 1);
        compare_with_play(&question, seed);
    }
}
