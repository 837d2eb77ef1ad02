// A request, as the server or the command line hands it over.
#pragma once

#include <stdbool.h>

#include "api/limits.h"
#include "api/text/utf8.h"

struct route;

// Threads that a request may borrow, for work that can be split.
struct lent_threads {
    int most;
    // Runs the job once on each thread that can be had, and returns at once.
    void (*start)(void *context, void (*job)(void *argument), void *argument);
    // Returns when all of those have.
    void (*wait)(void *context);
    // Whether their jobs should end early; may be NULL. Any of them may call it.
    bool (*are_wanted_back)(void *context);
    void *context;
};

struct request {
    const struct route *route; // a solver or a lookup
    struct text body;          // for a solver
    const char *name;          // for a lookup: what stood for {name} in the path
    const struct limits *limits;
    int64_t received;  // the time limit counts from here
    int time_limit_ms; // the body's own, once api_try has read it; else 0

    // These may be NULL. The first is asked every so often while solving, by lent threads too.
    bool (*is_cancelled)(void *context);
    void *context;
    void (*on_progress)(void *context, int done, int total);
    const struct lent_threads *threads;
};
