#include "bindings/c/tilewise.h"

#include <fenv.h>

#include "api/routing.h"

static bool is_cancelled(void *flag) {
    return flag_is_set(flag);
}

static struct reply answer(struct request *request, const char *route) {
    struct reply refused = route_request(request, route, request->body.length > 0);
    if (refused.status)
        return refused;
    if (request->body.length > request->limits->body_bytes)
        return body_too_large(request->limits);
    // A game may round otherwise, flush tiny numbers to zero, or trap on inexact ones.
    fenv_t host_arithmetic;
    (void)fegetenv(&host_arithmetic);
    (void)fesetenv(FE_DFL_ENV);
    struct reply reply = api_answer(request);
    (void)fesetenv(&host_arithmetic);
    return reply;
}

// Adds the NUL, and gives the status.
static int hand_over(struct reply reply, char **text) {
    *text = reply.body ? realloc(reply.body, reply.length + 1) : NULL;
    if (*text) {
        (*text)[reply.length] = '\0';
        return reply.status;
    }
    free(reply.body);
    *text = (char *)no_memory_problem;
    return problem_status(INTERNAL_ERROR);
}

EXPORT int tilewise_call_with(const char *route, const char *json, size_t length, char **reply,
                              size_t memory_limit, const int *cancel) {
    struct limits limits = default_limits;
    // The arena rounds sizes up, which must not wrap around.
    if (memory_limit > 0)
        limits.memory_bytes = memory_limit < PTRDIFF_MAX ? memory_limit : PTRDIFF_MAX;
    struct request request = {.body = json ? (struct text){json, length} : (struct text){"", 0},
                              .limits = &limits,
                              .received = clock_now(),
                              .is_cancelled = cancel ? is_cancelled : NULL,
                              .context = (void *)cancel};
    return hand_over(answer(&request, route ? route : ""), reply);
}

EXPORT int tilewise_call(const char *route, const char *json, size_t length, char **reply) {
    return tilewise_call_with(route, json, length, reply, 0, NULL);
}

EXPORT void tilewise_cancel(int *cancel) {
    flag_set(cancel);
}

EXPORT void tilewise_free(char *reply) {
    if (reply != no_memory_problem)
        free(reply);
}

EXPORT const char *tilewise_version(void) {
    return TILEWISE_VERSION;
}
