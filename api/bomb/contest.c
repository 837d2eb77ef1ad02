// `tilewise bomb`: ROWS COLS, the rows, then the start as ROW COL.
#include "api/text/contest.h"

#include "api/bomb/board.h"
#include "api/text/lines.h"
#include "core/bomb/placement.h"

static void solve(struct call *call, struct contest_lines lines) {
    int head[4] = {0}; // rows, columns, and perhaps the start's row and column
    int first_line = lines.items[0].number;
    int head_count = read_numbers(lines.items[0].text, head, COUNT_OF(head));
    if (head_count % 2 == 1)
        refuse(call, INVALID_REQUEST,
               "Line %d must be ROWS COLS, or ROWS COLS and the start's ROW COL.", first_line);
    if (head_count > 0)
        lines = (struct contest_lines){lines.items + 1, lines.count - 1};

    int tail[4];
    int tail_count =
        lines.count > 0 ? read_numbers(lines.items[lines.count - 1].text, tail, COUNT_OF(tail)) : 0;
    lines.count -= tail_count > 0;
    if (tail_count > 0 && (tail_count != 2 || head_count == 4))
        refuse(call, INVALID_REQUEST, "Line %d: the start must be given once, as ROW COL.",
               lines.items[lines.count].number);

    json_t *json = contest_body("grid", lines.items, lines.count);
    const int *start = tail_count > 0 ? tail : &head[2];
    if (tail_count > 0 || head_count == 4)
        json_object_set_new(json, "start", json_pack("{sisi}", "y", start[0], "x", start[1]));
    struct object body = open_object(root_value(call, json));
    struct placement_question question = {read_bomb_board(&body), .top = 1, .fuse = NO_FUSE};
    const struct grid *grid = &question.board.grid;
    if (head_count > 0 && (head[0] != grid->height || head[1] != grid->width))
        refuse(call, INVALID_REQUEST, "Line %d gives %d rows of %d cells, but there are %d of %d.",
               first_line, head[0], head[1], grid->height, grid->width);

    struct placement_answer answer = bomb_place(&call->work, &question);
    const struct placement *best = answer.placements;
    if (answer.candidates == 0)
        contest_print(call, "none\n");
    else
        contest_print(call, "%d %d %d\n", best->cell.y, best->cell.x, best->kills);
}

struct reply api_bomb_contest(const struct request *request) {
    return run_contest(request, solve);
}
