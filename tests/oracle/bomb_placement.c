#include "core/base/random.h"
#include "core/bomb/placement.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

enum { MOST_CELLS = 12 * 12, FAR = 1000 };

// A cell is in the blast if it is in line, within the radius, and nothing solid lies between.
static bool in_blast(const struct bomb_board *board, struct cell bomb, struct cell cell) {
    if ((cell.x != bomb.x && cell.y != bomb.y) || cell_distance(bomb, cell) > board->radius)
        return false;
    for (struct cell at = bomb; !cell_equal(at, cell);) {
        int kind = grid_at(&board->grid, at);
        if (kind == BOMB_WALL || kind == BOMB_BLOCK)
            return false;
        at.x += (cell.x > at.x) - (cell.x < at.x);
        at.y += (cell.y > at.y) - (cell.y < at.y);
    }
    return true;
}

static void flood(const struct grid *grid, struct cell cell, int so_far, int *steps) {
    if (!grid_contains(grid, cell) || grid_at(grid, cell) != BOMB_FLOOR ||
        steps[grid_index(grid, cell)] <= so_far)
        return;
    steps[grid_index(grid, cell)] = so_far;
    for (int direction = 0; direction < 4; direction++)
        flood(grid, cell_step(cell, direction), so_far + 1, steps);
}

static const int *steps_from(const struct grid *grid, struct cell start) {
    int *steps = NEW_ARRAY(test_work(), int, MOST_CELLS);
    for (int i = 0; i < MOST_CELLS; i++)
        steps[i] = FAR;
    flood(grid, start, 0, steps);
    return steps;
}

static int steps_to_shelter(const struct bomb_board *board, struct cell bomb) {
    const int *steps = steps_from(&board->grid, bomb);
    int fewest = FAR;
    for (int i = 0; i < grid_area(&board->grid); i++)
        if (!in_blast(board, bomb, grid_cell(&board->grid, i)))
            fewest = min_int(fewest, steps[i]);
    return fewest;
}

static int rank_of(const struct placement *placement) {
    return ((-placement->kills * 5 - placement->blocks) * FAR + placement->steps) * 2048 +
           placement->cell.y * 16 + placement->cell.x;
}

static int compare_ranks(const void *a, const void *b) {
    return rank_of(a) - rank_of(b);
}

static int rank_every_cell(const struct placement_question *question, struct placement *all) {
    const struct bomb_board *board = &question->board;
    const struct grid *grid = &board->grid;
    const int *steps = board->has_start ? steps_from(grid, board->start) : NULL;
    int count = 0;
    for (int i = 0; i < grid_area(grid); i++) {
        struct placement placement = {grid_cell(grid, i), 0, 0, steps ? steps[i] : 0};
        if (grid->values[i] != BOMB_FLOOR || placement.steps == FAR ||
            (question->fuse != NO_FUSE && steps_to_shelter(board, placement.cell) > question->fuse))
            continue;
        for (int k = 0; k < grid_area(grid); k++) {
            bool hit = in_blast(board, placement.cell, grid_cell(grid, k));
            placement.kills += hit && grid->values[k] == BOMB_ENEMY;
            placement.blocks += hit && grid->values[k] == BOMB_BLOCK;
        }
        all[count++] = placement;
    }
    qsort(all, count, sizeof *all, compare_ranks);
    return count;
}

static struct placement_question random_question(struct random *random) {
    struct grid grid = {.values = NEW_ARRAY(test_work(), uint16_t, MOST_CELLS)};
    grid.width = random_between(random, 1, 12);
    grid.height = random_between(random, 1, MOST_CELLS / max_int(grid.width, 2));
    int clutter = random_between(random, 1, 7);
    for (int i = 0; i < MOST_CELLS; i++)
        grid.values[i] = random_below(random, 10) < clutter ? 1 + random_below(random, 4) % 3 : 0;
    int longer_side = max_int(grid.width, grid.height);
    struct bomb_board board = {grid, min_int(random_below(random, 2 * longer_side), longer_side)};
    board.start = grid_cell(&grid, random_below(random, grid_area(&grid)));
    board.has_start = grid_at(&grid, board.start) == BOMB_FLOOR;
    int fuse = board.has_start ? max_int(NO_FUSE, random_between(random, -4, 6)) : NO_FUSE;
    return (struct placement_question){board, random_between(random, 1, 20), fuse, true};
}

static bool is_walk(const struct grid *grid, struct cell_list path, struct cell start, int steps) {
    bool fine = path.count == steps + 1 && cell_equal(path.cells[0], start);
    for (int i = 1; fine && i < path.count; i++)
        fine = cell_distance(path.cells[i - 1], path.cells[i]) == 1 &&
               grid_at(grid, path.cells[i]) == BOMB_FLOOR;
    return fine;
}

static void check_best(const struct placement_question *question,
                       const struct placement_answer *answer, int seed) {
    const struct bomb_board *board = &question->board;
    const struct placement *best = answer->placements;
    check(answer->enemies.count == best->kills, seed);
    for (int i = 0; i < best->kills; i++) {
        struct cell enemy = answer->enemies.cells[i];
        check(in_blast(board, best->cell, enemy) && grid_at(&board->grid, enemy) == BOMB_ENEMY,
              seed);
        check(i == 0 || cell_compare(answer->enemies.cells[i - 1], enemy) < 0, seed);
    }
    if (board->has_start) {
        check(is_walk(&board->grid, answer->path, board->start, best->steps), seed);
        check(cell_equal(answer->path.cells[best->steps], best->cell), seed);
    }
    if (question->fuse != NO_FUSE) {
        int steps = steps_to_shelter(board, best->cell);
        check(is_walk(&board->grid, answer->escape, best->cell, steps), seed);
        check(!in_blast(board, best->cell, answer->escape.cells[steps]), seed);
    }
}

Test(placement_oracle, agrees_with_trying_every_cell) {
    for (int seed = 0; seed < 1500; seed++, reset_test_work()) {
        struct random random = {seed};
        struct placement_question question = random_question(&random);
        struct placement all[MOST_CELLS];
        int count = rank_every_cell(&question, all);
        struct placement_answer answer = bomb_place(test_work(), &question);
        check(answer.candidates == count, seed);
        check(answer.placement_count == min_int(count, question.top), seed);
        for (int i = 0; i < answer.placement_count; i++)
            check(rank_of(&answer.placements[i]) == rank_of(&all[i]), seed);
        for (int i = 0; i < count; i++)
            check(answer.heatmap[grid_index(&question.board.grid, all[i].cell)] == all[i].kills,
                  seed);
        if (count > 0)
            check_best(&question, &answer, seed);
    }
}

static struct cell moved(const struct grid *grid, struct cell cell, bool transpose) {
    return transpose ? (struct cell){cell.y, cell.x}
                     : (struct cell){grid->width - 1 - cell.x, cell.y};
}

Test(placement_oracle, a_mirrored_or_transposed_board_has_the_same_kills) {
    for (int seed = 0; seed < 500; seed++, reset_test_work()) {
        struct random random = {seed};
        bool transpose = seed % 2;
        struct placement_question question = random_question(&random);
        struct placement_question other = question;
        const struct grid *grid = &question.board.grid;
        struct grid *turned = &other.board.grid;
        *turned = transpose ? (struct grid){grid->height, grid->width, NULL} : *grid;
        turned->values = NEW_ARRAY(test_work(), uint16_t, MOST_CELLS);
        other.board.start = moved(grid, question.board.start, transpose);
        int places[MOST_CELLS] = {0};
        for (int i = 0; i < grid_area(grid); i++) {
            places[i] = grid_index(turned, moved(grid, grid_cell(grid, i), transpose));
            turned->values[places[i]] = grid->values[i];
        }
        const int16_t *kills = bomb_place(test_work(), &question).heatmap;
        const int16_t *turned_kills = bomb_place(test_work(), &other).heatmap;
        for (int i = 0; i < grid_area(grid); i++)
            check(turned_kills[places[i]] == kills[i], seed);
    }
}
