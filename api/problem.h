// Errors, as RFC 9457 problem documents.
#pragma once

#include "api/json/writer.h"

enum problem_code {
    MALFORMED_JSON,
    NOT_FOUND,
    METHOD_NOT_ALLOWED,
    BODY_TOO_LARGE,
    UNSUPPORTED_ENCODING,
    INVALID_REQUEST,
    LIMIT_EXCEEDED,
    TIME_LIMIT_EXCEEDED,
    INTERNAL_ERROR,
    OVERLOADED,
    CANCELLED,
};

// A problem's `type` is this and its code.
#define PROBLEM_TYPE "urn:tilewise:problem:"

enum { PROBLEM_TEXT_BYTES = 1024 };

struct problem {
    enum problem_code code;
    bool has_pointer, has_cell;
    struct cell cell; // of a grid, where the pointer cannot name it
    int column;       // in a formula, from 1; else 0
    char pointer[PROBLEM_TEXT_BYTES];
    char detail[PROBLEM_TEXT_BYTES];
};

int problem_status(enum problem_code code);

void write_problem(struct writer *out, const char *key, const struct problem *problem);
