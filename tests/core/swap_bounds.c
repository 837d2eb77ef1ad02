#include "core/base/random.h"
#include "core/swap/minimum.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

enum { SIDE = 16 };

// On boards too large to search, the bounds must at least agree with matching every goal.
Test(swap_bounds, skip_no_goal_that_is_best) {
    for (int seed = 0; seed < 150; seed++, reset_test_work()) {
        struct random random = {seed};
        uint16_t cells[SIDE * SIDE] = {0};
        uint16_t marks[5 * 4] = {1};
        int held[SIDE * SIDE];
        struct tokens tokens = {held, 0};
        for (int i = 0; i < SIDE * SIDE; i++) {
            int roll = random_below(&random, 100);
            cells[i] = roll < seed % 4 * 9 ? SWAP_WALL : 0;
            if (roll >= 94 - seed % 5 * 10)
                held[tokens.count++] = i;
        }
        for (int i = 0; i < seed % 14; i++)
            marks[random_below(&random, COUNT_OF(marks))] = 1;
        struct swap_question question = {{SIDE, SIDE, cells}, {5, 4, marks}, .rotations = seed % 2};
        struct goals goals = swap_goals(test_work(), &question);
        if (tokens.count < goals.size)
            continue;
        struct swap_board board = swap_board_create(test_work(), &question.board);
        struct matcher matcher = matcher_create(&board, tokens, goals.size);

        int fewest = OUT_OF_REACH;
        int ties = 0;
        for (int i = 0; i < goals.count; i++) {
            struct matching matching;
            match_goal(&matcher, goals.items[i], &matching);
            ties = matching.swaps < fewest ? 1 : ties + (matching.swaps == fewest);
            fewest = min_int(fewest, matching.swaps);
        }
        struct minimum minimum = letter_minimum(&matcher, &goals, true);
        check(minimum.swaps == (fewest == OUT_OF_REACH ? CANNOT_WIN : fewest), seed);
        check(fewest == OUT_OF_REACH || minimum.goals.count == ties, seed);
        check(letter_minimum(&matcher, &goals, false).swaps == minimum.swaps, seed);
    }
}
