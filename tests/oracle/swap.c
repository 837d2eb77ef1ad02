#include <gmp.h>
#include <string.h>

#include "core/base/random.h"
#include "core/base/table.h"
#include "core/swap/generate/generate.h"
#include "core/swap/puzzle.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

// Boards here have at most 64 cells, so a set of them is a word.
struct winning_sets {
    uint64_t sets[4 * 64];
    int count;
};

static uint64_t cells_of(const struct grid *board, int value) {
    uint64_t cells = 0;
    for (int i = 0; i < grid_area(board); i++)
        cells |= (uint64_t)(board->values[i] == value) << i;
    return cells;
}

static struct winning_sets list_winning_sets(const struct swap_question *question) {
    const struct grid *board = &question->board;
    const struct grid *shape = &question->shape;
    struct winning_sets all = {0};
    for (int i = 0; i < grid_area(board) * (question->rotations ? 4 : 1); i++) {
        uint64_t set = 0;
        bool fits = true;
        for (int k = 0; fits && k < grid_area(shape); k++) {
            struct cell offset = grid_cell(shape, k);
            for (int turn = 0; turn < i / grid_area(board); turn++)
                offset = (struct cell){-offset.y, offset.x};
            struct cell corner = grid_cell(board, i % grid_area(board));
            struct cell cell = {corner.x + offset.x, corner.y + offset.y};
            fits = grid_contains(board, cell);
            set |= fits ? (uint64_t)shape->values[k] << grid_index(board, cell) : 0;
        }
        if (fits)
            all.sets[all.count++] = set;
    }
    return all;
}

static bool wins(const struct winning_sets *all, uint64_t position) {
    for (int i = 0; i < all->count; i++)
        if ((position & all->sets[i]) == all->sets[i])
            return true;
    return false;
}

// A cell with its neighbour below or to the right; none if a wall or the edge is in the way.
static uint64_t swapped_cells(const struct grid *board, int cell, bool below) {
    int other = cell + (below ? board->width : 1);
    if (other >= grid_area(board) || (!below && other % board->width == 0))
        return 0;
    bool open = board->values[cell] != SWAP_WALL && board->values[other] != SWAP_WALL;
    return open ? UINT64_C(1) << cell | UINT64_C(1) << other : 0;
}

// Breadth-first search over all of one letter's positions. Each record is a position, its
// distance, and its number of ways in two words.
static int search(const struct swap_question *question, int letter, mpz_t total) {
    const struct grid *board = &question->board;
    struct winning_sets all = list_winning_sets(question);
    struct table seen = {0};
    table_reset(&seen, test_work(), 1, 3, 0);
    table_add(&seen, &(uint64_t){cells_of(board, letter)})[1] = 1;
    int fewest = CANNOT_WIN;
    uint64_t sum[2] = {0};
    for (int head = 0; head < seen.count; head++) {
        uint64_t now[4];
        memcpy(now, table_record(&seen, head), sizeof now);
        if (wins(&all, now[0]) && (fewest == CANNOT_WIN || (int)now[1] == fewest)) {
            fewest = (int)now[1];
            mpn_add_n(sum, sum, &now[2], 2);
        }
        for (int edge = 0; fewest == CANNOT_WIN && edge < 2 * grid_area(board); edge++) {
            uint64_t pair = swapped_cells(board, edge / 2, edge % 2);
            uint64_t position = __builtin_popcountll(now[0] & pair) == 1 ? now[0] ^ pair : now[0];
            uint64_t *next = table_find(&seen, &position);
            if (!next)
                *(next = table_add(&seen, &position)) = now[1] + 1;
            if (next[0] == now[1] + 1)
                mpn_add_n(&next[1], &next[1], &now[2], 2);
        }
    }
    mpz_import(total, 2, -1, sizeof *sum, 0, 0, sum);
    return fewest;
}

// Adds, to ends[swaps], the different winning sets that the letter first fills after so many swaps.
static void count_ends(const struct swap_question *question, int letter, int most, int *ends) {
    const struct grid *board = &question->board;
    struct winning_sets open = list_winning_sets(question);
    struct table seen = {0};
    table_reset(&seen, test_work(), 1, 1, 0);
    table_add(&seen, &(uint64_t){cells_of(board, letter)});
    for (int head = 0; head < seen.count; head++) {
        uint64_t now = table_record(&seen, head)[0];
        int swaps = (int)table_record(&seen, head)[1];
        for (int i = 0; i < open.count; i++) {
            uint64_t set = open.sets[i];
            if (!set || (now & set) != set)
                continue;
            ends[swaps]++;
            for (int k = i; k < open.count; k++)
                open.sets[k] = open.sets[k] == set ? 0 : open.sets[k];
        }
        for (int edge = 0; swaps < most && edge < 2 * grid_area(board); edge++) {
            uint64_t pair = swapped_cells(board, edge / 2, edge % 2);
            uint64_t position = __builtin_popcountll(now & pair) == 1 ? now ^ pair : now;
            if (!table_find(&seen, &position))
                *table_add(&seen, &position) = (uint64_t)swaps + 1;
        }
    }
}

static const int *ends_by_swaps(const struct swap_question *question, int most) {
    int *ends = NEW_ZEROED(test_work(), int, most + 1);
    for (int letter = 0; letter < question->letter_count; letter++)
        count_ends(question, letter, most, ends);
    return ends;
}

static bool is_decimal_of(const char *text, const mpz_t number) {
    char digits[64];
    return text && strcmp(text, mpz_get_str(digits, 10, number)) == 0;
}

static void check_solution(const struct swap_question *question, const struct swap_answer *answer,
                           int seed) {
    const struct grid *board = &question->board;
    uint64_t position = cells_of(board, answer->solution_letter);
    for (int i = 0; i < 2 * answer->overall.swaps; i += 2) {
        struct cell from = answer->solution[i];
        struct cell to = answer->solution[i + 1];
        check(cell_distance(from, to) == 1 && grid_at(board, to) != SWAP_WALL, seed);
        check(position >> grid_index(board, from) & ~(position >> grid_index(board, to)) & 1, seed);
        position ^= UINT64_C(1) << grid_index(board, from) | UINT64_C(1) << grid_index(board, to);
    }
    struct winning_sets all = list_winning_sets(question);
    check(wins(&all, position), seed);
}

static void compare_with_search(const struct swap_question *question, int seed) {
    struct swap_answer answer = swap_solve(test_work(), question);
    mpz_t count;
    mpz_t total;
    mpz_inits(count, total, NULL);
    int fewest = CANNOT_WIN;
    for (int letter = 0; letter < question->letter_count; letter++) {
        int swaps = search(question, letter, count);
        check(answer.letters[letter].swaps == swaps, seed);
        check(is_decimal_of(answer.letters[letter].count, count), seed);
        if (swaps != CANNOT_WIN && (fewest == CANNOT_WIN || swaps < fewest)) {
            fewest = swaps;
            mpz_set_ui(total, 0);
        }
        if (swaps == fewest)
            mpz_add(total, total, count);
    }
    check(answer.complete && answer.overall.swaps == fewest, seed);
    check(is_decimal_of(answer.overall.count, total), seed);
    mpz_clears(count, total, NULL);
    check(answer.goals == (fewest == CANNOT_WIN ? 0 : ends_by_swaps(question, fewest)[fewest]),
          seed);
    if (fewest != CANNOT_WIN)
        check_solution(question, &answer, seed);
}

// Each of the two letters has the given number of tokens, at most.
static struct swap_question random_puzzle(struct random *random, int width, int height,
                                          int tokens) {
    struct grid board = {width, height, NEW_ARRAY(test_work(), uint16_t, (width * height))};
    bool walls = random_below(random, 2);
    for (int i = 0; i < width * height; i++)
        board.values[i] = walls && random_below(random, 6) == 0 ? SWAP_WALL : 2;
    for (int i = 0; i < 2 * tokens; i++)
        board.values[random_below(random, width * height)] = i % 2;
    struct grid shape = {.values = NEW_ZEROED(test_work(), uint16_t, 9)};
    shape.width = random_between(random, 1, 3);
    shape.height = random_between(random, 1, 3);
    for (int i = random_between(random, tokens / 2, tokens + 2); i >= 0; i--)
        shape.values[random_below(random, grid_area(&shape))] = 1;
    return (struct swap_question){board, shape, 2, random_below(random, 2), true};
}

Test(swap_oracle, agrees_with_breadth_first_search_on_crowded_boards) {
    for (int seed = 0; seed < 1200; seed++, reset_test_work()) {
        struct random random = {seed};
        struct swap_question question =
            random_puzzle(&random, 2 + seed % 4, 1 + seed / 4 % 4, 2 + seed / 16 % 6);
        compare_with_search(&question, seed);
    }
}

Test(swap_oracle, agrees_with_breadth_first_search_on_sparse_boards) {
    for (int seed = 0; seed < 60; seed++, reset_test_work()) {
        struct random random = {seed};
        struct swap_question question = random_puzzle(&random, 7, 6, 3);
        compare_with_search(&question, seed);
    }
}

// With tokens to spare by the handful, only those nearest to each cell are matched.
Test(swap_oracle, agrees_with_breadth_first_search_with_many_spare_tokens) {
    for (int seed = 0; seed < 100; seed++, reset_test_work()) {
        struct random random = {seed};
        struct swap_question question = random_puzzle(&random, 6, 5, 1);
        question.letter_count = 1;
        question.shape = (struct grid){6, 5, NEW_ZEROED(test_work(), uint16_t, 30)};
        for (int i = 0; i < 2 + seed % 2; i++)
            question.shape.values[random_between(&random, 6, 29)] = 1;
        for (int i = 0; i < 24; i++)
            question.board.values[random_below(&random, 24)] = 0;
        for (int i = 24; i < 30; i++) // no goal is walled off, so the search stays shallow
            question.board.values[i] = 2;
        if (__builtin_popcountll(cells_of(&question.board, SWAP_WALL)) == 0)
            compare_with_search(&question, seed);
    }
}

struct inspection {
    const struct puzzle_order *order;
    int puzzles;
};

static void check_made_puzzle(void *context, const struct made_puzzle *made) {
    struct inspection *inspection = context;
    const struct puzzle_order *order = inspection->order;
    int seed = (int)order->seed;
    struct swap_question question = order->question;
    const struct grid *given = &order->question.board;
    question.board = made->board;
    check(cells_of(&made->board, SWAP_WALL) == cells_of(given, SWAP_WALL), seed);
    for (int token = 0; token <= 2; token++)
        check(__builtin_popcountll(cells_of(&made->board, token)) ==
                  __builtin_popcountll(cells_of(given, token)),
              seed);

    const int *ends = ends_by_swaps(&question, order->swaps + 1);
    for (int swaps = 0; swaps < order->swaps; swaps++)
        check(ends[swaps] == 0, seed);
    check(made->goals == ends[order->swaps] && made->decoys == ends[order->swaps + 1], seed);
    check(order->unique ? made->goals == 1 : made->goals >= 1, seed);
    mpz_t count;
    mpz_t total;
    mpz_inits(count, total, NULL);
    for (int letter = 0; letter < question.letter_count; letter++)
        if (search(&question, letter, count) == order->swaps)
            mpz_add(total, total, count);
    mpz_clear(count);
    check(is_decimal_of(made->count, total), seed);
    mpz_clear(total);
    check_solution(&question,
                   &(struct swap_answer){.overall.swaps = order->swaps,
                                         .solution_letter = made->solution_letter,
                                         .solution = made->solution},
                   seed);
    inspection->puzzles++;
}

// Each order is one that the given board meets, so at least one puzzle exists.
Test(swap_oracle, made_puzzles_are_what_breadth_first_search_says) {
    for (int seed = 0; seed < 400; seed++, reset_test_work()) {
        struct random random = {seed};
        struct swap_question question =
            random_puzzle(&random, 3 + seed % 3, 3 + seed / 3 % 2, 3 + seed % 2);
        struct swap_answer given = swap_solve(test_work(), &question);
        if (given.overall.swaps == CANNOT_WIN)
            continue;
        struct puzzle_order order = {question, 2, given.overall.swaps, given.goals == 1, 3, seed};
        wrap_up_after(100);
        struct inspection inspection = {&order, 0};
        bool complete =
            swap_generate(test_work(), &order, check_made_puzzle, &inspection) == ORDER_MET;
        check(inspection.puzzles > 0 && complete == (inspection.puzzles == 3), seed);
    }
}

// The board with each token but the blank, which is 2, named by where it first stands.
static uint64_t pattern_of(const struct grid *board) {
    uint64_t pattern = 0;
    for (int i = 0; i < grid_area(board); i++) {
        int value = board->values[i];
        pattern = pattern * 16 + (value == 2 ? 15 : first_bit(cells_of(board, value)));
    }
    return pattern;
}

// Tries every order of the tokens from the cell `first` on.
static void collect_puzzles(const struct puzzle_order *order, int first, struct table *patterns) {
    const struct grid *board = &order->question.board;
    uint16_t *values = board->values;
    if (first == grid_area(board)) {
        struct arena_mark mark = work_mark(test_work());
        struct swap_answer answer = swap_solve(test_work(), &order->question);
        work_release(test_work(), mark);
        uint64_t pattern = pattern_of(board);
        if (answer.overall.swaps == order->swaps && (!order->unique || answer.goals == 1) &&
            !table_find(patterns, &pattern))
            table_add(patterns, &pattern);
        return;
    }
    uint16_t own = values[first];
    for (int i = first; i < grid_area(board); i++) {
        bool is_tried = first_bit(cells_of(board, values[i]) >> first) < i - first;
        if (is_tried || (values[i] == SWAP_WALL) != (own == SWAP_WALL))
            continue;
        values[first] = values[i];
        values[i] = own;
        collect_puzzles(order, first + 1, patterns);
        values[i] = values[first];
        values[first] = own;
    }
}

static void count_puzzle(void *count, const struct made_puzzle *made) {
    (void)made;
    ++*(int *)count;
}

Test(swap_oracle, an_exhausted_order_has_made_every_puzzle) {
    int some = 0;
    for (int seed = 0; seed < 150; seed++, reset_test_work()) {
        struct random random = {seed};
        struct swap_question question = random_puzzle(&random, 3 + seed % 2, 3 - seed % 2, 3);
        question.board.values[random_below(&random, 8)] = (uint16_t)(seed % 4);
        question.letter_count = 1 + seed / 2 % 2;
        if (swap_solve(test_work(), &question).overall.swaps == CANNOT_WIN)
            continue;
        struct puzzle_order order = {question, 2, 1 + seed % 3, seed % 5, MOST_PUZZLES, seed};
        struct table patterns = {0};
        table_reset(&patterns, test_work(), 1, 0, 0);
        collect_puzzles(&order, 0, &patterns);
        int made = 0;
        check(swap_generate(test_work(), &order, count_puzzle, &made) == ORDER_EXHAUSTED, seed);
        check(made == patterns.count, seed);
        some += made > 0;
    }
    cr_assert_gt(some, 30, "only %d orders have a puzzle", some);
}
