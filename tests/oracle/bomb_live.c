#include "core/base/random.h"
#include "tests/oracle/slow_live.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

static struct cell take_floor(struct random *random, struct grid *grid) {
    int index = random_below(random, grid_area(grid));
    grid->values[index] = BOMB_FLOOR;
    return grid_cell(grid, index);
}

static void add_bombs(struct random *random, struct live_question *question, int most) {
    struct live_bomb *bombs = NEW_ARRAY(test_work(), struct live_bomb, most);
    int longest = random_below(random, 2) ? 6 : 20;
    for (int i = random_between(random, 0, most); i > 0; i--) {
        struct live_bomb bomb = {.cell = take_floor(random, &question->board.grid)};
        bomb.timer = random_between(random, 1, longest);
        bomb.radius = random_below(random, 8) ? random_below(random, 4) : 99;
        bool free = true;
        for (int k = 0; k < question->bomb_count; k++)
            free &= !cell_equal(bombs[k].cell, bomb.cell);
        if (free)
            bombs[question->bomb_count++] = bomb;
    }
    question->bombs = bombs;
}

static struct live_question random_game(struct random *random, int side, int most_bombs) {
    struct live_question question = {.board.has_start = true, .top = SLOW_CELLS};
    struct grid *grid = &question.board.grid;
    grid->width = random_between(random, 2, side);
    grid->height = random_between(random, 1, side);
    grid->values = NEW_ZEROED(test_work(), uint16_t, grid_area(grid));
    for (int i = random_below(random, grid_area(grid)); i > 0; i--) {
        int index = random_below(random, grid_area(grid));
        grid->values[index] = (uint16_t)random_between(random, BOMB_ENEMY, BOMB_WALL);
    }
    add_bombs(random, &question, most_bombs);
    struct live_flame *flames = NEW_ARRAY(test_work(), struct live_flame, 3);
    question.flames = flames;
    question.flame_count = random_below(random, 4);
    for (int i = 0; i < question.flame_count; i++) {
        flames[i].cell = take_floor(random, grid);
        flames[i].ticks = random_below(random, 7);
    }
    question.rivals = (struct cell_list){NEW_ARRAY(test_work(), struct cell, 3), 3};
    for (int i = 0; i < question.rivals.count; i++)
        question.rivals.cells[i] = take_floor(random, grid);
    question.board.start = take_floor(random, grid);
    question.board.radius = random_below(random, 5);
    question.flame_ticks = random_between(random, 1, 4);
    question.bombs_stop_rays = random_below(random, 2);
    question.fuse = random_below(random, 9);
    return question;
}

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
