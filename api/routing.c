#include "api/routing.h"

#include <stdio.h>
#include <string.h>

static const char PREFIX[] = "/v1/";

struct reply route_request(struct request *request, const char *name, bool has_body) {
    name += strspn(name, "/");
    if (strncmp(name, PREFIX + 1, strlen(PREFIX + 1)) == 0)
        name += strlen(PREFIX + 1);
    char path[2 * MAX_TEXT_BYTES];
    (void)snprintf(path, sizeof path, "%s%s", PREFIX, name);
    const char *in_path;
    request->route = find_route(path, &in_path);
    if (!request->route)
        return no_such_route(path);
    if (request->route->kind != ROUTE_SOLVER && has_body)
        return wrong_method(request->route, "POST");
    request->name = name + (in_path - (path + strlen(PREFIX)));
    return (struct reply){0};
}

struct reply no_such_route(const char *path) {
    const char *meant = nearest_route(path);
    return refusal(NOT_FOUND, "There is nothing at %.128s. %s%s%s", path,
                   meant ? "Did you mean " : "/docs lists the routes.", meant ? meant : "",
                   meant ? "?" : "");
}

struct reply wrong_method(const struct route *route, const char *method) {
    return refusal(METHOD_NOT_ALLOWED, "%s takes %s, not %.16s.", route->path, route_method(route),
                   method);
}

struct reply body_too_large(const struct limits *limits) {
    return refusal(BODY_TOO_LARGE, "The body is larger than the limit of %zu bytes.",
                   limits->body_bytes);
}
