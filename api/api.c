#include "api/api.h"

#include "api/endpoints.h"

#include "api/json/peek.h"
#include "api/kept.h"

// Smaller bodies are parsed too quickly for it to matter that the deadline is not yet known.
enum { SLOW_TO_PARSE_BYTES = 64 << 10 };

enum { NO_TIME_LIMIT = INT32_MAX }; // in milliseconds: over three weeks

// A shorter wait than this is not what made a request late.
static const int64_t NOTICEABLE_WAIT = 5 * MILLISECOND;

static int time_limit_if_absent(const struct request *request, const struct route *route) {
    if (route->patience != BRIEF && request->door == COMMAND_DOOR)
        return NO_TIME_LIMIT;
    return route->patience == AS_LONG_AS_ALLOWED ? request->limits->time_limit_ms
                                                 : default_time_limit(request->limits);
}

static int peek(const struct request *request) {
    return peek_time_limit(request->body, request->limits,
                           time_limit_if_absent(request, request->route));
}

int64_t api_deadline(const struct request *request) {
    int time_limit_ms = request->time_limit_ms ? request->time_limit_ms : peek(request);
    return request->received + time_limit_ms * MILLISECOND;
}

struct reply api_too_late(void) {
    return refusal(OVERLOADED, "The time limit ran out while the request was waiting its turn.");
}

void solve_body(struct call *call, const struct route *route, struct value value, int64_t start,
                int64_t latest) {
    const struct limits *limits = call->request->limits;
    struct object body = open_object(value);
    int time_limit_ms = read_int_or(field(&body, "time_limit_ms"), 1, limits->time_limit_ms,
                                    time_limit_if_absent(call->request, route));
    if (!call->asked_limit_ms)
        call->asked_limit_ms = time_limit_ms;
    if (start + time_limit_ms * MILLISECOND < latest)
        call_limit_time(call, start, time_limit_ms);
    call->partial = route->partial;
    begin_object(&call->out, NULL);
    route->solve(call, &body);
    end_object(&call->out);
}

void look_up_name(struct call *call) {
    begin_object(&call->out, NULL);
    call->request->route->look_up(call, call->request->name);
    end_object(&call->out);
}

static void answer(void *context) {
    struct call *call = context;
    const struct request *request = call->request;
    if (request->route->kind == ROUTE_LOOKUP) {
        look_up_name(call);
    } else {
        call->partial = request->route->partial;
        if (request->body.length >= SLOW_TO_PARSE_BYTES)
            call_limit_time(call, request->received, peek(request));
        json_t *json = parse_with_kept(call);
        solve_body(call, request->route, root_value(call, json), request->received, INT64_MAX);
    }
    write_raw(&call->out, (struct text){"\n", 1});
}

static struct reply answer_within(const struct request *request, int64_t budget,
                                  int *time_limit_ms) {
    if (request->route->kind == ROUTE_SOLVER && request->door == HTTP_DOOR) {
        int64_t now = clock_now();
        if (now - request->received >= NOTICEABLE_WAIT && now >= api_deadline(request))
            return api_too_late();
    }
    struct call call;
    struct problem problem;
    call_begin(&call, request, &problem);
    call.budget = budget;
    struct reply reply = call_end(&call, call_run(&call, answer, &call));
    if (!call.overran)
        return reply;
    free(reply.body);
    *time_limit_ms = call.asked_limit_ms;
    return (struct reply){0};
}

struct reply api_answer(const struct request *request) {
    if (request->kept || request->route->solve != solve_batch)
        return answer_within(request, 0, &(int){0});
    // The caller keeps no rules, but the items of one batch can still share theirs.
    struct kept kept = {0};
    struct request batch = *request;
    batch.kept = &kept;
    struct reply reply = api_answer(&batch);
    kept_destroy(&kept);
    return reply;
}

struct reply api_try(struct request *request, int64_t budget) {
    return answer_within(request, budget, &request->time_limit_ms);
}
