#include "tests/support/ask.h"

#include <stdarg.h>
#include <stdio.h>

struct limits test_limits;

struct request request_for(const char *route, const char *body) {
    if (test_limits.body_bytes == 0)
        test_limits = default_limits;
    struct request request = {
        .body = {body, strlen(body)}, .limits = &test_limits, .received = clock_now()};
    request.route = find_route(format_text("/v1/%s", route), &request.name);
    if (!request.route)
        cr_assert_fail("there is no route %s", route);
    return request;
}

json_t *reply_json(struct reply reply) {
    json_t *json = reply.body ? parse_text(reply.body, reply.length)
                              : parse_text(no_memory_problem, strlen(no_memory_problem));
    free(reply.body);
    if (reply.status != 200 && json_integer_value(json_at(json, "/status")) != reply.status)
        cr_assert_fail("status %d came with %s", reply.status, json_text(json));
    return json;
}

json_t *ask_verbatim(const char *route, const char *body) {
    struct request request = request_for(route, body);
    if (!strstr(body, "time_limit_ms")) // a slow or sanitized machine must not fail a test
        request.received += 3600 * SECOND;
    return reply_json(api_answer(&request));
}

json_t *ask(const char *route, const char *format, ...) {
    char *body;
    va_list arguments;
    va_start(arguments, format);
    if (vasprintf(&body, format, arguments) < 0)
        abort();
    va_end(arguments);
    const char *text = double_quoted(body);
    free(body);
    return ask_verbatim(route, text);
}

static bool count_down(void *polls) {
    return --*(int *)polls < 0;
}

json_t *ask_for_polls(const char *route, const char *body, int *polls) {
    struct request request = request_for(route, body);
    request.received += 3600 * SECOND;
    request.is_cancelled = count_down;
    request.context = polls;
    return reply_json(api_answer(&request));
}
