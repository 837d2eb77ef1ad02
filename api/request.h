// A request, as the server or the command line hands it over.
#pragma once

#include <stdbool.h>

#include "api/limits.h"
#include "api/text/utf8.h"
#include "core/base/lent_threads.h"

struct kept;
struct route;

// How a request came. Only the server has a queue, and only a command has the machine to itself.
enum door { LIBRARY_DOOR, HTTP_DOOR, COMMAND_DOOR };

struct request {
    const struct route *route; // a solver or a lookup
    struct text body;          // for a solver
    const char *name;          // for a lookup: what stood for {name} in the path
    const struct limits *limits;
    enum door door;
    int64_t received;  // the time limit counts from here
    int time_limit_ms; // the body's own, once api_try has read it; else 0

    // The rest may be NULL. `is_cancelled` is asked every so often, by lent threads too.
    bool (*is_cancelled)(void *context);
    void *context;
    void (*on_progress)(void *context, int done, int total);
    const struct lent_threads *threads;
    struct kept *kept; // the calling thread's
};
