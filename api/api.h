// The way into api/: a route and the bytes of a body go in, and a reply comes out.
// Any number of threads may call it at once.
#pragma once

#include "api/clock.h"
#include "api/reply.h"
#include "api/request.h"
#include "api/routes.h"

struct reply api_answer(const struct request *request);

// Gives api_answer's reply, if that takes no more than about `budget` of CPU time. Else the status
// is 0, and the request's `time_limit_ms` is set if the try read that far.
struct reply api_try(struct request *request, int64_t budget);

// When the request's time is up. Unless api_try has read the limit, this scans the body for it.
int64_t api_deadline(const struct request *request);

// The reply for a request whose time ran out before its turn came.
struct reply api_too_late(void);

// The characters that stand for each kind of cell; NULL for the default.
struct bomb_symbols {
    const char *floor, *enemy, *block, *wall;
    const char *otherwise; // the kind of all other characters
};

// The plain-text contest formats. A reply of 200 is text; any other is a problem document.
struct reply api_bomb_contest(const struct request *request, const struct bomb_symbols *symbols);
struct reply api_swap_contest(const struct request *request);
