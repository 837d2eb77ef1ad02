// The one table of routes. HTTP, batches, the command line, metrics and the tests all read it.
#pragma once

#include <stdbool.h>

struct call;
struct object;

enum route_kind {
    ROUTE_SOLVER, // POST; every other kind is GET
    ROUTE_LOOKUP,
    // The server answers these itself.
    ROUTE_HEALTH,
    ROUTE_READINESS,
    ROUTE_METRICS,
    ROUTE_FILE,
};

// The time limit of a request that gives none. On the command line, only the first is a limit.
enum patience { BRIEF, BRIEF_IF_SHARED, AS_LONG_AS_ALLOWED };

struct route {
    const char *path; // may end in {name}
    enum route_kind kind;
    bool partial; // has an answer to give when time runs out
    enum patience patience;

    // Reads and closes the body, solves, and writes the fields of the reply.
    void (*solve)(struct call *call, struct object *body);
    void (*look_up)(struct call *call, const char *name);
    const char *file; // the built-in file to serve; NULL for {name}
};

extern const struct route routes[];
extern const int route_count;

// NULL if there is none. `name` is set to what stood for {name}.
const struct route *find_route(const char *path, const char **name);

// The path of a route that is spelt nearly the same, or NULL.
const char *nearest_route(const char *path);

static inline const char *route_method(const struct route *route) {
    return route->kind == ROUTE_SOLVER ? "POST" : "GET";
}
