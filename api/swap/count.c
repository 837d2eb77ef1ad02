// POST /v1/swap-puzzle/count
#include "api/endpoints.h"
#include "api/swap/puzzle.h"
#include "api/swap/solution.h"

static void write_result(struct writer *out, struct letter_result result) {
    write_int_or_null(out, "swaps", result.swaps, result.swaps != CANNOT_WIN);
    write_string(out, "count", result.count);
}

void solve_swap_count(struct call *call, struct object *body) {
    struct named_puzzle puzzle = read_swap_puzzle(body);
    puzzle.question.count_all = read_bool_or(field(body, "count_all"), false);
    close_object(body);

    struct swap_answer answer = swap_solve(&call->work, &puzzle.question);

    struct writer *out = &call->out;
    bool solvable = answer.overall.swaps != CANNOT_WIN;
    write_bool(out, "solvable", solvable);
    write_result(out, answer.overall);
    write_int_or_null(out, "goals", answer.goals, answer.goals != NOT_COUNTED);
    write_bool(out, "complete", answer.complete);
    begin_array(out, "by_letter");
    for (int i = 0; i < puzzle.question.letter_count; i++) {
        begin_object(out, NULL);
        write_string(out, "letter", puzzle.symbols[i]);
        write_result(out, answer.letters[i]);
        end_object(out);
    }
    end_array(out);
    if (solvable)
        write_swap_solution(out, puzzle.symbols[answer.solution_letter], answer.solution,
                            answer.overall.swaps);
    else
        write_null(out, "solution");
}
