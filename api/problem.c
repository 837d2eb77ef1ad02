#include "api/problem.h"

#include <stdio.h>

static const struct {
    int status;
    const char *code, *title;
} kinds[] = {
    [MALFORMED_JSON] = {400, "malformed_json", "Malformed JSON"},
    [NOT_FOUND] = {404, "not_found", "Not found"},
    [METHOD_NOT_ALLOWED] = {405, "method_not_allowed", "Method not allowed"},
    [BODY_TOO_LARGE] = {413, "body_too_large", "Body too large"},
    [UNSUPPORTED_ENCODING] = {415, "unsupported_encoding", "Unsupported encoding"},
    [INVALID_REQUEST] = {422, "invalid_request", "Invalid request"},
    [LIMIT_EXCEEDED] = {422, "limit_exceeded", "Limit exceeded"},
    [TIME_LIMIT_EXCEEDED] = {422, "time_limit_exceeded", "Time limit exceeded"},
    [INTERNAL_ERROR] = {500, "internal_error", "Internal error"},
    [OVERLOADED] = {503, "overloaded", "Overloaded"},
    [CANCELLED] = {503, "cancelled", "Cancelled"},
};

int problem_status(enum problem_code code) {
    return kinds[code].status;
}

void write_problem(struct writer *out, const char *key, const struct problem *problem) {
    begin_object(out, key);
    char type[64];
    (void)snprintf(type, sizeof type, PROBLEM_TYPE "%s", kinds[problem->code].code);
    write_string(out, "type", type);
    write_string(out, "title", kinds[problem->code].title);
    write_int(out, "status", kinds[problem->code].status);
    write_string(out, "code", kinds[problem->code].code);
    if (problem->has_pointer)
        write_string(out, "pointer", problem->pointer);
    if (problem->has_cell)
        write_cell(out, "cell", problem->cell);
    if (problem->column > 0)
        write_int(out, "column", problem->column);
    write_string(out, "detail", problem->detail);
    end_object(out);
}
