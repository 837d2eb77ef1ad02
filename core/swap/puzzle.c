#include "core/swap/puzzle.h"

#include "core/swap/count.h"
#include "core/swap/minimum.h"
#include "core/swap/solution.h"

struct solver {
    struct work *work;
    struct swap_board board;
    struct goals goals;
    struct tokens *tokens; // for each letter
    struct letter_result *letters;
    int letter;          // the one being counted
    struct bigint count; // its result
};

static struct tokens *gather_tokens(struct work *work, const struct swap_question *question) {
    const struct grid *board = &question->board;
    struct tokens *tokens = NEW_ZEROED(work, struct tokens, question->letter_count);
    int *ends = NEW_ARRAY(work, int, question->letter_count);
    int *cells = NEW_ARRAY(work, int, grid_area(board));
    for (int cell = 0; cell < grid_area(board); cell++)
        if (board->values[cell] < question->letter_count)
            tokens[board->values[cell]].count++;
    for (int letter = 0, first = 0; letter < question->letter_count; letter++) {
        tokens[letter].cells = cells + first;
        ends[letter] = first;
        first += tokens[letter].count;
    }
    for (int cell = 0; cell < grid_area(board); cell++)
        if (board->values[cell] < question->letter_count)
            cells[ends[board->values[cell]]++] = cell;
    return tokens;
}

static struct matcher matcher_for(struct solver *solver, int letter) {
    return matcher_create(&solver->board, solver->tokens[letter], solver->goals.size);
}

// Finds each letter's minimum, and a solution for the first of the best.
static void find_minima(struct solver *solver, int letter_count, struct swap_answer *answer) {
    struct goal winning_goal = {0};
    for (int letter = 0; letter < letter_count; letter++) {
        solver->letters[letter] = (struct letter_result){CANNOT_WIN, "0"};
        if (solver->tokens[letter].count < solver->goals.size)
            continue;
        struct arena_mark mark = work_mark(solver->work);
        struct matcher matcher = matcher_for(solver, letter);
        struct minimum minimum = letter_minimum(&matcher, &solver->goals, false);
        if (minimum.swaps != CANNOT_WIN) {
            solver->letters[letter] = (struct letter_result){minimum.swaps, NULL};
            if (answer->overall.swaps == CANNOT_WIN || minimum.swaps < answer->overall.swaps) {
                answer->overall.swaps = minimum.swaps;
                answer->solution_letter = letter;
                winning_goal = minimum.goals.items[0];
            }
        }
        work_release(solver->work, mark);
    }
    if (answer->overall.swaps != CANNOT_WIN) {
        struct matcher matcher = matcher_for(solver, answer->solution_letter);
        answer->solution = swap_solution(&matcher, winning_goal);
    }
}

static void count_job(void *context) {
    struct solver *solver = context;
    struct matcher matcher = matcher_for(solver, solver->letter);
    struct minimum minimum = letter_minimum(&matcher, &solver->goals, true);
    count_strategies(&matcher, &minimum.goals, solver->count);
}

// False if time or memory ran out.
static bool count_letter(struct solver *solver, int letter) {
    struct letter_result *result = &solver->letters[letter];
    solver->letter = letter;
    solver->count = room_for_count(solver->work, result->swaps);
    bool counted = true;
    if (result->swaps == 0) {
        solver->count.limbs[0] = 1;
    } else {
        struct arena_mark mark = work_mark(solver->work);
        counted = work_attempt(solver->work, count_job, solver);
        work_release(solver->work, mark);
    }
    if (counted)
        result->count = bigint_decimal(solver->work, solver->count);
    return counted;
}

struct swap_answer swap_solve(struct work *work, const struct swap_question *question) {
    struct solver solver = {.work = work};
    solver.board = swap_board_create(work, &question->board);
    solver.goals = swap_goals(work, question);
    solver.tokens = gather_tokens(work, question);
    solver.letters = NEW_ARRAY(work, struct letter_result, question->letter_count);
    struct swap_answer answer = {
        .overall = {CANNOT_WIN, "0"}, .letters = solver.letters, .complete = true};
    find_minima(&solver, question->letter_count, &answer);
    if (answer.overall.swaps == CANNOT_WIN)
        return answer;

    // The winners are counted first, since they make the answer.
    struct bigint total = room_for_count(work, answer.overall.swaps);
    for (int letter = 0; letter < question->letter_count; letter++) {
        if (solver.letters[letter].swaps == answer.overall.swaps) {
            answer.complete &= count_letter(&solver, letter);
            bigint_add(total, solver.count);
        }
    }
    answer.overall.count = answer.complete ? bigint_decimal(work, total) : NULL;
    for (int letter = 0; question->count_all && letter < question->letter_count; letter++)
        if (solver.letters[letter].swaps > answer.overall.swaps)
            answer.complete &= count_letter(&solver, letter);
    return answer;
}
