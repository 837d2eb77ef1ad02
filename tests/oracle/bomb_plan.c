#include "core/base/random.h"
#include "core/bomb/plan/plan.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

enum { MOST_SUBSET_TARGETS = 14 };

static int *new_counts(const struct grid *grid) {
    return NEW_ZEROED(test_work(), int, grid_area(grid));
}

// 1 for each candidate.
static int *find_candidates(const struct bomb_board *board) {
    const struct grid *grid = &board->grid;
    int *found = new_counts(grid);
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 0; i < grid_area(grid); i++) {
            struct cell cell = grid_cell(grid, i);
            if (found[i] || grid->values[i] != BOMB_FLOOR)
                continue;
            found[i] = !board->has_start || cell_equal(cell, board->start);
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                struct cell next = cell_step(cell, direction);
                found[i] |= grid_contains(grid, next) && found[grid_index(grid, next)];
            }
            grew |= found[i];
        }
    }
    return found;
}

// Walks the four rays, and adds to the count of each target hit. Says how many of those counts were
// or became zero.
static int blast(const struct plan_question *question, struct cell bomb, int change, int *counts) {
    const struct grid *grid = &question->board.grid;
    int zeros = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct cell cell = cell_step(bomb, direction);
        for (int step = 0; step < question->board.radius && grid_contains(grid, cell); step++) {
            int kind = grid_at(grid, cell);
            int *count = &counts[grid_index(grid, cell)];
            if (kind == (int)question->target) {
                zeros += *count == 0 || *count + change == 0;
                *count += change;
            }
            if (kind == BOMB_WALL || kind == BOMB_BLOCK)
                break;
            cell = cell_step(cell, direction);
        }
    }
    return zeros;
}

// Everything that an answer gain_bounds, short of being the best.
static void check_plan(const struct plan_question *question, const struct plan_answer *answer,
                       int seed) {
    const struct grid *grid = &question->board.grid;
    const int *candidates = find_candidates(&question->board);
    int *in_reach = new_counts(grid);
    int reachable = 0;
    for (int i = 0; i < grid_area(grid); i++)
        reachable += candidates[i] ? blast(question, grid_cell(grid, i), 1, in_reach) : 0;
    int listed = 0;
    for (int i = 0; i < grid_area(grid); i++) {
        if (grid->values[i] != question->target || in_reach[i])
            continue;
        check(listed < answer->unreachable.count &&
                  grid_index(grid, answer->unreachable.cells[listed]) == i,
              seed);
        listed++;
    }
    cr_assert_eq(listed, answer->unreachable.count);

    const struct cell *bombs = answer->bombs.cells;
    int *counts = new_counts(grid);
    int destroyed = 0;
    for (int i = 0; i < answer->bombs.count; i++) {
        check(candidates[grid_index(grid, bombs[i])], seed);
        check(i == 0 || cell_compare(bombs[i - 1], bombs[i]) < 0, seed);
        destroyed += blast(question, bombs[i], 1, counts);
    }
    for (int i = 0; i < answer->bombs.count; i++) {
        check(blast(question, bombs[i], -1, counts) > 0, seed);
        blast(question, bombs[i], 1, counts);
    }
    cr_assert_eq(answer->destroyed, destroyed);
    cr_assert(question->budget == NO_BUDGET ? destroyed == reachable
                                            : answer->bombs.count <= question->budget);
    int result = question->budget == NO_BUDGET ? answer->bombs.count : destroyed;
    cr_assert_eq(answer->optimal, answer->bound == result);
}

// From the fewest bombs that hit each subset of the targets.
static int best_by_subsets(const struct plan_question *question) {
    const struct grid *grid = &question->board.grid;
    const int *candidates = find_candidates(&question->board);
    int *fewest = NEW_UNSET(test_work(), int, 1 << MOST_SUBSET_TARGETS);
    fewest[0] = 0;
    for (int bomb = 0; bomb < grid_area(grid); bomb++) {
        int *counts = new_counts(grid);
        if (!candidates[bomb] || blast(question, grid_cell(grid, bomb), 1, counts) == 0)
            continue;
        int hits = 0;
        int targets = 0;
        for (int i = 0; i < grid_area(grid); i++)
            if (grid->values[i] == question->target)
                hits |= counts[i] << targets++;
        for (int set = 0; set < 1 << targets; set++)
            if (fewest[set] >= 0 && (fewest[set | hits] < 0 || fewest[set | hits] > fewest[set]))
                fewest[set | hits] = fewest[set] + 1;
    }
    int best = 0;
    for (int set = 0; set < 1 << MOST_SUBSET_TARGETS; set++) {
        if (fewest[set] >= 0 && question->budget == NO_BUDGET)
            best = fewest[set];
        else if (fewest[set] >= 0 && fewest[set] <= question->budget)
            best = max_int(best, __builtin_popcount((unsigned)set));
    }
    return best;
}

static struct plan_question random_question(struct random *random, int width, int height,
                                            int targets, int wall_percent) {
    struct grid grid = {width, height, NEW_ARRAY(test_work(), uint16_t, (width * height))};
    struct plan_question question = {{.grid = grid, .radius = max_int(width, height)},
                                     .target = random_below(random, 3) ? BOMB_ENEMY : BOMB_BLOCK};
    int other = question.target == BOMB_ENEMY ? BOMB_BLOCK : BOMB_ENEMY;
    for (int i = 0; i < grid_area(&grid); i++) {
        int obstacle = random_below(random, 4) ? BOMB_WALL : other;
        grid.values[i] = random_below(random, 100) < wall_percent ? obstacle : BOMB_FLOOR;
    }
    for (int i = 0; i < targets; i++)
        grid.values[random_below(random, grid_area(&grid))] = question.target;
    if (random_below(random, 3))
        question.board.radius = min_int(question.board.radius, random_below(random, 6));
    question.board.start = grid_cell(&grid, random_below(random, grid_area(&grid)));
    question.board.has_start =
        random_below(random, 3) == 0 && grid_at(&grid, question.board.start) == BOMB_FLOOR;
    if (random_below(random, 2))
        question.budget = random_between(random, 1, 1 + targets / 3);
    return question;
}

static struct plan_answer checked_plan(const struct plan_question *question, int seed) {
    struct plan_answer answer = bomb_plan(test_work(), question);
    check_plan(question, &answer, seed);
    return answer;
}

Test(plan_oracle, agrees_with_every_subset_of_the_targets) {
    for (int seed = 0; seed < 1500; seed++, reset_test_work()) {
        struct random random = {seed};
        // Some boards are long enough for a line to span several words.
        int sides[] = {random_between(&random, 1, 8), random_between(&random, 3, 8)};
        sides[seed / 10 % 2] *= seed % 10 == 0 ? 25 : 1;
        int targets = random_between(&random, 5, MOST_SUBSET_TARGETS);
        struct plan_question question =
            random_question(&random, sides[0], sides[1], targets, random_below(&random, 30));
        struct plan_answer answer = checked_plan(&question, seed);
        cr_assert(answer.optimal, "seed %d", seed);
        cr_assert_eq(answer.bound, best_by_subsets(&question), "seed %d", seed);
    }
}

// Too large for any plain search, but the solver takes another course on a board turned round.
Test(plan_oracle, proves_the_same_of_a_level_turned_round) {
    for (int seed = 0; seed < 30; seed++, reset_test_work()) {
        struct random random = {seed};
        struct plan_question question = random_question(&random, 27, 25, 220, 18);
        struct plan_answer answer = checked_plan(&question, seed);
        struct grid *grid = &question.board.grid;
        for (int i = 0, j = grid_area(grid) - 1; i < j; i++, j--) {
            uint16_t kind = grid->values[i];
            grid->values[i] = grid->values[j];
            grid->values[j] = kind;
        }
        question.board.start =
            grid_cell(grid, grid_area(grid) - 1 - grid_index(grid, question.board.start));
        struct plan_answer turned = checked_plan(&question, seed);
        cr_assert(answer.optimal && turned.optimal, "seed %d", seed);
        cr_assert_eq(answer.bound, turned.bound, "seed %d", seed);
    }
}

static void check_brackets(const struct plan_question *question, struct plan_answer answer,
                           int best, int seed) {
    check_plan(question, &answer, seed);
    cr_assert(question->budget == NO_BUDGET ? answer.bound <= best && best <= answer.bombs.count
                                            : answer.destroyed <= best && best <= answer.bound);
}

Test(plan_oracle, out_of_time_or_memory_the_best_lies_between_plan_and_bound) {
    int late = 0;
    int cramped = 0;
    for (int seed = 0; seed < 30; seed++, reset_test_work()) {
        struct random random = {seed};
        struct plan_question question = random_question(&random, 27, 25, 220, 18);
        int best = checked_plan(&question, seed).bound;
        for (int polls = 0; polls < 100; polls += 1 + polls / 2) {
            wrap_up_after(polls);
            struct plan_answer answer = bomb_plan(test_work(), &question);
            check_brackets(&question, answer, best, seed);
            late += !answer.optimal;
        }
        for (size_t cap = 80 << 10; cap < 1 << 20; cap += cap / 4) {
            struct work work = work_create(cap);
            struct plan_answer answer = bomb_plan(&work, &question);
            check_brackets(&question, answer, best, seed);
            cramped += !answer.optimal;
            work_destroy(&work);
        }
    }
    cr_assert(late > 30 && cramped > 30, "%d, %d", late, cramped);
}

// A level, and under it walled corridors that are half targets and half floor: one bomb each.
Test(plan_oracle, a_board_with_too_many_hits_to_list_gets_no_false_proof) {
    enum { SIDE = 25, WIDTH = 1024, CORRIDORS = 25, HEIGHT = SIDE + 2 * CORRIDORS };
    int seed = 4;
    struct random random = {seed};
    struct plan_question question = random_question(&random, SIDE, SIDE, 200, 18);
    struct grid level = question.board.grid;
    question = (struct plan_question){{level, .radius = SIDE}, .target = BOMB_ENEMY};
    for (int i = 0; i < grid_area(&level); i++)
        level.values[i] = level.values[i] == BOMB_BLOCK ? BOMB_ENEMY : level.values[i];
    int best = checked_plan(&question, seed).bound + CORRIDORS;

    struct grid grid = {WIDTH, HEIGHT, NEW_ARRAY(test_work(), uint16_t, (WIDTH * HEIGHT))};
    for (int i = 0; i < grid_area(&grid); i++) {
        struct cell cell = grid_cell(&grid, i);
        grid.values[i] = grid_contains(&level, cell) ? grid_at(&level, cell) : BOMB_WALL;
        if (cell.y > SIDE && (cell.y - SIDE) % 2 == 1)
            grid.values[i] = cell.x % 2 ? BOMB_ENEMY : BOMB_FLOOR;
    }
    question.board = (struct bomb_board){grid, .radius = WIDTH};
    struct plan_answer answer = bomb_plan(test_work(), &question);
    check_brackets(&question, answer, best, seed);
    cr_assert(!answer.optimal);
}
