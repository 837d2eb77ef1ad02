// Finds the route of a request that comes with no HTTP around it, and words the refusals that such
// a request shares with HTTP.
#pragma once

#include "api/api.h"

// Sets the request's route from a name such as "bomb/placement" or "/v1/bomb/placement", which must
// outlive the request. A lookup, such as "rules/gba", takes no body.
// Gives a refusal, or a status of 0 if the request may go on.
struct reply route_request(struct request *request, const char *name, bool has_body);

struct reply no_such_route(const char *path);
struct reply wrong_method(const struct route *route, const char *method);
struct reply body_too_large(const struct limits *limits);
