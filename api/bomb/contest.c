// `tilewise bomb`: ROWS COLS, the rows, then the start as ROW COL.
#include "api/contest.h"

#include "api/api.h"
#include "api/bomb/board.h"
#include "api/text/lines.h"
#include "core/bomb/placement.h"

// Adds the fields that the flags stand for, and says whether a digit can now be a cell.
static bool add_symbols(struct call *call, json_t *body, const struct bomb_symbols *flags) {
    const char *const given[BOMB_CELL_KINDS] = {flags->floor, flags->enemy, flags->block,
                                                flags->wall};
    bool has_digits = false;
    json_t *symbols = json_object();
    for (int kind = 0; kind < BOMB_CELL_KINDS; kind++) {
        if (!given[kind])
            continue;
        json_t *list = json_array();
        for (struct text rest = {given[kind], strlen(given[kind])}; rest.length > 0;) {
            size_t length = utf8_first(rest);
            if (length == 0)
                refuse(call, INVALID_REQUEST, "--%s must be UTF-8.", bomb_kind_names[kind]);
            json_array_append_new(list, json_stringn_nocheck(rest.bytes, length));
            rest = text_after(rest, length);
        }
        json_object_set_new(symbols, bomb_kind_names[kind], list);
        has_digits |= strpbrk(given[kind], "0123456789") != NULL;
    }
    json_object_set_new(body, "symbols", symbols);
    if (flags->otherwise)
        json_object_set_new(body, "otherwise", json_string_nocheck(flags->otherwise));
    return has_digits;
}

// The numbers on a line, or 0 for a row. Where digits are cells, a line that has as many numbers as
// a row has is itself a row.
static int numbers_on(struct contest_line line, int numbers[4], bool has_digits, int in_a_row) {
    int count = read_numbers(line.text, numbers, 4);
    return has_digits && (count % 2 == 1 || count == in_a_row) ? 0 : count;
}

static void solve(struct call *call, struct contest_lines lines, const void *flags) {
    json_t *json = json_object();
    bool has_digits = add_symbols(call, json, flags);
    int head[4] = {0}; // rows, columns, and perhaps the start's row and column
    int tail[4];
    int in_a_row = read_numbers(lines.items[lines.count > 1].text, tail, COUNT_OF(tail));
    int first_line = lines.items[0].number;
    int head_count = numbers_on(lines.items[0], head, has_digits, in_a_row);
    if (head_count % 2 == 1)
        refuse(call, INVALID_REQUEST,
               "Line %d must be ROWS COLS, or ROWS COLS and the start's ROW COL.", first_line);
    if (head_count > 0)
        lines = (struct contest_lines){lines.items + 1, lines.count - 1};

    int tail_count =
        lines.count > 0 ? numbers_on(lines.items[lines.count - 1], tail, has_digits, in_a_row) : 0;
    lines.count -= tail_count > 0;
    if (tail_count > 0 && (tail_count != 2 || head_count == 4))
        refuse(call, INVALID_REQUEST, "Line %d: the start must be given once, as ROW COL.",
               lines.items[lines.count].number);

    json_object_update(json, contest_body("grid", lines.items, lines.count));
    const int *start = tail_count > 0 ? tail : &head[2];
    if (tail_count > 0 || head_count == 4)
        json_object_set_new(json, "start", json_pack("{sisi}", "y", start[0], "x", start[1]));
    struct object body = open_object(root_value(call, json));
    const char *hint = "The symbols are . (floor), G (enemy), B (block) and # (wall), unless "
                       "--floor, --enemy, --block, --wall or --otherwise gives others.";
    struct placement_question question = {read_bomb_board_hinting(&body, hint), .top = 1,
                                          .fuse = NO_FUSE};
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

struct reply api_bomb_contest(const struct request *request, const struct bomb_symbols *symbols) {
    const char *const given[] = {symbols->floor, symbols->enemy, symbols->block, symbols->wall};
    bool spaces_are_cells = false;
    for (int i = 0; i < COUNT_OF(given); i++)
        spaces_are_cells |= given[i] && strchr(given[i], ' ');
    return run_contest(request, solve, symbols, spaces_are_cells);
}
