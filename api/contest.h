// What the plain-text contest formats share. Each is turned into the JSON of its route, so that
// both are read and checked by the same code.
#pragma once

#include "api/json/reader.h"

struct contest_line {
    struct text text;
    int number; // in the file, from 1
};

struct contest_lines {
    struct contest_line *items; // those that are not blank
    int count;
};

typedef void contest_solver(struct call *call, struct contest_lines lines, const void *flags);

// Runs `solve` on the lines of the request's body; what it prints is the reply.
struct reply run_contest(const struct request *request, contest_solver *solve, const void *flags,
                         bool spaces_are_cells);

// A body whose one field holds these lines as the rows of a grid.
json_t *contest_body(const char *key, const struct contest_line *rows, int count);

PRINTF_LIKE(2, 3)
void contest_print(struct call *call, const char *format, ...);
