#include "api/contest.h"

#include <stdarg.h>
#include <stdio.h>

#include "api/text/lines.h"

struct contest {
    struct call call;
    contest_solver *solve;
    const void *flags;
    bool spaces_are_cells;
};

// Counts the lines that are not blank, and lists them if there is somewhere to.
static int find_lines(struct text rest, bool keep_spaces, struct contest_line *lines) {
    int count = 0;
    struct text line;
    for (int number = 1; next_line(&rest, &line); number++) {
        line = trim_blanks(without_bom(line), keep_spaces);
        if (line.length > 0 && lines)
            lines[count] = (struct contest_line){line, number};
        count += line.length > 0;
    }
    return count;
}

static void read_and_solve(void *context) {
    struct contest *contest = context;
    struct call *call = &contest->call;
    struct text text = call->request->body;
    if (text.length > 0 && memchr(text.bytes, '\0', text.length))
        refuse(call, INVALID_REQUEST,
               "The input has NUL bytes. If it is UTF-16, save it as UTF-8.");
    struct contest_lines lines = {.count = find_lines(text, contest->spaces_are_cells, NULL)};
    if (lines.count == 0)
        refuse(call, INVALID_REQUEST, "The input is empty.");
    lines.items = NEW_ARRAY(&call->work, struct contest_line, lines.count);
    find_lines(text, contest->spaces_are_cells, lines.items);
    contest->solve(call, lines, contest->flags);
}

struct reply run_contest(const struct request *request, contest_solver *solve, const void *flags,
                         bool spaces_are_cells) {
    struct contest contest = {.solve = solve, .flags = flags, .spaces_are_cells = spaces_are_cells};
    struct problem problem;
    call_begin(&contest.call, request, &problem);
    return call_end(&contest.call, call_run(&contest.call, read_and_solve, &contest));
}

json_t *contest_body(const char *key, const struct contest_line *rows, int count) {
    json_t *grid = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(grid, json_stringn_nocheck(rows[i].text.bytes, rows[i].text.length));
    return json_pack("{so}", key, grid);
}

void contest_print(struct call *call, const char *format, ...) {
    char line[128];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    write_raw(&call->out, (struct text){line, strlen(line)});
}
