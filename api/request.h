// A request, as the server or the command line hands it over.
#pragma once

#include <stdbool.h>

#include "api/limits.h"
#include "api/text/utf8.h"

struct route;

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
