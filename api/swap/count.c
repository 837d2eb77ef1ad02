// POST /v1/swap-puzzle/count
#include "api/endpoints.h"
#include "api/swap/puzzle.h"

static void write_result(struct writer *out, struct letter_result result) {
    write_int_or_null(out, "swaps", result.swaps, result.swaps != CANNOT_WIN);
    write_string(out, "count", result.count);
}

static void write_solution(struct writer *out, const struct swap_answer *answer,
                           const char *letter) {
    begin_object(out, "solution");
    write_string(out, "letter", letter);
    begin_array(out, "swaps");
    for (int i = 0; i < 2 * answer->overall.swaps; i += 2) {
        begin_array(out, NULL);
        write_cell(out, NULL, answer->solution[i]);
        write_cell(out, NULL, answer->solution[i + 1]);
        end_array(out);
    }
    end_array(out);
    end_object(out);
}

void solve_swap_count(struct call *call, struct object *body) {
    struct named_puzzle puzzle = read_swap_puzzle(body);
    close_object(body);

    struct swap_answer answer = swap_solve(&call->work, &puzzle.question);

    struct writer *out = &call->out;
    bool solvable = answer.overall.swaps != CANNOT_WIN;
    write_bool(out, "solvable", solvable);
    write_result(out, answer.overall);
    write_bool(out, "complete", answer.complete);
    begin_array(out, "by_letter");
    for (int i = 0; i < puzzle.question.letter_count; i++) {
        begin_object(out, NULL);
        write_string(out, "letter", puzzle.letters[i]);
        write_result(out, answer.letters[i]);
        end_object(out);
    }
    end_array(out);
    if (solvable)
        write_solution(out, &answer, puzzle.letters[answer.solution_letter]);
    else
        write_null(out, "solution");
}
