// `tilewise swap`: 4 x 4 boards to the end of the input, perhaps after their number.
#include "api/contest.h"

#include "api/api.h"
#include "api/swap/puzzle.h"
#include "api/text/lines.h"

enum { SIDE = 4 };

struct board_job {
    struct call *call;
    const struct contest_line *rows;
};

static void solve_board(void *context) {
    const struct board_job *job = context;
    struct call *call = job->call;
    struct object body = open_object(root_value(call, contest_body("board", job->rows, SIDE)));
    struct swap_question question = read_swap_puzzle(&body).question;
    if (question.board.width != SIDE)
        refuse(call, INVALID_REQUEST, "Its rows have %d cells, not 4.", question.board.width);
    struct swap_answer answer = swap_solve(&call->work, &question);
    if (!answer.complete)
        work_abort(&call->work, WORK_OVER_MEMORY_CAP);
    if (answer.overall.swaps == CANNOT_WIN)
        contest_print(call, "unsolvable\n");
    else
        contest_print(call, "%d %s\n", answer.overall.swaps, answer.overall.count);
}

static void solve(struct call *call, struct contest_lines lines, const void *flags) {
    (void)flags;
    // A row can be four digits, so those are a number of boards only if they leave whole boards.
    int promised = 0;
    struct contest_line first = lines.items[0];
    bool has_count = read_numbers(first.text, &promised, 1) == 1 &&
                     (first.text.length != SIDE || lines.count % SIDE == 1);
    if (has_count)
        lines = (struct contest_lines){lines.items + 1, lines.count - 1};

    for (int row = 0; row < lines.count; row += SIDE) {
        int line = lines.items[row].number;
        if (lines.count - row < SIDE)
            refuse(call, INVALID_REQUEST, "The board at line %d has only %d of its 4 rows.", line,
                   lines.count - row);
        struct arena_mark mark = work_mark(&call->work);
        if (!call_run(call, solve_board, &(struct board_job){call, &lines.items[row]})) {
            struct problem cause = *call->problem;
            refuse(call, cause.code, "The board at line %d: %s", line, cause.detail);
        }
        work_release(&call->work, mark);
    }
    if (has_count && promised != lines.count / SIDE)
        refuse(call, INVALID_REQUEST, "Line %d gives the number of boards as %d, but there are %d.",
               first.number, promised, lines.count / SIDE);
}

struct reply api_swap_contest(const struct request *request) {
    return run_contest(request, solve, NULL, false);
}
