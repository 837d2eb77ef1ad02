#include "core/swap/puzzle.h"

#include <string.h>

#include "core/swap/count.h"
#include "core/swap/minimum.h"
#include "core/swap/solution.h"

struct solver {
    struct work *work;
    struct swap_board board;
    struct goals goals;
    struct tokens *tokens; // for each letter
    struct letter_result *letters;
    struct goals *best_goals; // for each letter, once listed
    int letter;               // the one in hand
    struct goals found;       // room for its best goals
    struct bigint count;      // of its strategies
};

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

static bool attempt(struct solver *solver, work_job *job, int letter) {
    solver->letter = letter;
    struct arena_mark mark = work_mark(solver->work);
    bool done = work_attempt(solver->work, job, solver);
    work_release(solver->work, mark);
    return done;
}

static void list_job(void *context) {
    struct solver *solver = context;
    struct matcher matcher = matcher_for(solver, solver->letter);
    struct goals best = letter_minimum(&matcher, &solver->goals, true).goals;
    memcpy(solver->found.items, best.items, (size_t)best.count * sizeof *best.items);
    solver->found.count = best.count;
}

// False if time or memory ran out.
static bool list_best_goals(struct solver *solver, int letter) {
    if (!attempt(solver, list_job, letter))
        return false;
    struct goals *best = &solver->best_goals[letter];
    *best = solver->found;
    best->items = memcpy(NEW_ARRAY(solver->work, struct goal, best->count), best->items,
                         (size_t)best->count * sizeof *best->items);
    return true;
}

static int count_filled_goals(struct solver *solver, int letter_count) {
    const uint16_t *tokens = solver->board.grid->values;
    int filled = 0;
    for (int i = 0; i < solver->goals.count; i++) {
        struct goal goal = solver->goals.items[i];
        int letter = tokens[goal_cell(goal, 0)];
        int same = 1;
        while (same < solver->goals.size && tokens[goal_cell(goal, same)] == letter)
            same++;
        filled += letter < letter_count && same == solver->goals.size;
    }
    return filled;
}

static int count_winning_goals(struct solver *solver, int letter_count, int swaps) {
    if (swaps == 0)
        return count_filled_goals(solver, letter_count);
    int goals = 0;
    for (int letter = 0; letter < letter_count; letter++) {
        if (solver->letters[letter].swaps != swaps)
            continue;
        if (!list_best_goals(solver, letter))
            return NOT_COUNTED;
        goals += solver->best_goals[letter].count;
    }
    return goals;
}

static void count_job(void *context) {
    struct solver *solver = context;
    struct matcher matcher = matcher_for(solver, solver->letter);
    count_strategies(&matcher, &solver->best_goals[solver->letter], solver->count);
}

// False if time or memory ran out.
static bool count_letter(struct solver *solver, int letter) {
    struct letter_result *result = &solver->letters[letter];
    solver->count = room_for_count(solver->work, result->swaps);
    bool counted = true;
    if (result->swaps == 0)
        solver->count.limbs[0] = 1;
    else
        counted = (solver->best_goals[letter].count > 0 || list_best_goals(solver, letter)) &&
                  attempt(solver, count_job, letter);
    if (counted)
        result->count = bigint_decimal(solver->work, solver->count);
    return counted;
}

struct swap_answer swap_solve(struct work *work, const struct swap_question *question) {
    struct solver solver = {.work = work};
    solver.board = swap_board_create(work, &question->board);
    solver.goals = swap_goals(work, question);
    solver.tokens = swap_tokens(work, question);
    solver.letters = NEW_ARRAY(work, struct letter_result, question->letter_count);
    struct swap_answer answer = {
        .overall = {CANNOT_WIN, "0"}, .letters = solver.letters, .complete = true};
    find_minima(&solver, question->letter_count, &answer);
    if (answer.overall.swaps == CANNOT_WIN)
        return answer;

    solver.best_goals = NEW_ZEROED(work, struct goals, question->letter_count);
    solver.found =
        (struct goals){NEW_ARRAY(work, struct goal, solver.goals.count), 0, solver.goals.size};
    answer.goals = count_winning_goals(&solver, question->letter_count, answer.overall.swaps);
    answer.complete = answer.goals != NOT_COUNTED;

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
