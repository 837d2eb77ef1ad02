// Random games in progress, with three rivals who may share cells.
#pragma once

#include "core/base/random.h"
#include "tests/oracle/slow_live.h"
#include "tests/support/work.h"

static inline struct cell take_floor(struct random *random, struct grid *grid) {
    int index = random_below(random, grid_area(grid));
    grid->values[index] = BOMB_FLOOR;
    return grid_cell(grid, index);
}

static inline void add_bombs(struct random *random, struct live_question *question, int most) {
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

static inline struct live_question random_game(struct random *random, int side, int most_bombs) {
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
