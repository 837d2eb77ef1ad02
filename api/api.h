// The way into api/: a route and the bytes of a body go in, and a reply comes out.
// Any number of threads may call it at once.
#pragma once

#include "api/clock.h"
#include "api/limits.h"
#include "api/reply.h"
#include "api/routes.h"

struct request {
    const struct route *route; // a solver or a lookup
    struct text body;          // for a solver
    const char *name;          // for a lookup: what stood for {name} in the path
    const struct limits *limits;
    int64_t received; // the time limit counts from here

    // Asked every so often while solving; may be NULL.
    bool (*is_cancelled)(void *context);
    void *context;
};

struct reply api_answer(const struct request *request);

// When a solver's time is up. It takes one quick pass over the body.
int64_t api_deadline(const struct request *request);

// The reply for a request whose time ran out before its turn came.
struct reply api_too_late(void);

// The plain-text contest formats. A reply of 200 is text; any other is a problem document.
struct reply api_bomb_contest(const struct request *request);
struct reply api_swap_contest(const struct request *request);
