// The way into api/: a route and the bytes of a body go in, and a reply comes out.
// Any number of threads may call it at once.
#pragma once

#include "api/clock.h"
#include "api/reply.h"
#include "api/request.h"
#include "api/routes.h"

struct reply api_answer(const struct request *request);

// The same reply, if it takes no more than about so much CPU time. Else the status is 0, and the
// request is told its time limit.
struct reply api_try(struct request *request, int64_t budget);

// When a solver's time is up. Unless the request has been tried, this takes a pass over the body.
int64_t api_deadline(const struct request *request);

// The reply for a request whose time ran out before its turn came.
struct reply api_too_late(void);

// For each kind of cell, the characters that stand for it, or NULL for its default.
struct bomb_symbols {
    const char *floor, *enemy, *block, *wall;
    const char *otherwise; // the kind of all other characters
};

// The plain-text contest formats. A reply of 200 is text; any other is a problem document.
struct reply api_bomb_contest(const struct request *request, const struct bomb_symbols *symbols);
struct reply api_swap_contest(const struct request *request);
