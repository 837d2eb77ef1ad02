// A finished reply.
#pragma once

#include "api/problem.h"

struct reply {
    int status;
    char *body; // the caller frees it; NULL if there was no memory even for an error
    size_t length;
};

// What to send for a reply with no body, whose status is 500.
extern const char no_memory_problem[];

// Runs `write` with a writer of its own. The status is 200 unless memory ran out.
struct reply compose_reply(void (*write)(struct writer *out, const void *context),
                           const void *context);

struct reply problem_reply(const struct problem *problem);

PRINTF_LIKE(2, 3)
struct reply refusal(enum problem_code code, const char *format, ...);
