// POST /v1/bomb/plan
#include "core/bomb/plan/plan.h"

#include "api/bomb/board.h"
#include "api/endpoints.h"

static const char *const goal_names[] = {"enemies", "blocks"};
static const enum bomb_cell goal_targets[] = {BOMB_ENEMY, BOMB_BLOCK};

void solve_bomb_plan(struct call *call, struct object *body) {
    struct plan_question question = {.board = read_bomb_board(body)};
    question.target =
        goal_targets[read_choice_or(field(body, "goal"), goal_names, COUNT_OF(goal_names), 0)];
    question.budget = read_int_or(field(body, "bombs"), 1, MAX_GRID_CELLS, NO_BUDGET);
    close_object(body);

    struct plan_answer answer = bomb_plan(&call->work, &question);

    struct writer *out = &call->out;
    write_cells(out, "bombs", answer.bombs);
    write_int(out, "destroyed", answer.destroyed);
    write_cells(out, "unreachable", answer.unreachable);
    write_bool(out, "optimal", answer.optimal);
    write_int(out, "bound", answer.bound);
}
