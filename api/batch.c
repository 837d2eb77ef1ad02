// POST /v1/batch
#include "api/endpoints.h"
#include "api/routes.h"

// Held back from the reply limit for each item still to come, so that a short error always fits.
enum { ERROR_ROOM = 256 };

struct batch_item {
    struct call *call;
    struct value request;
    int64_t deadline; // of the batch
};

static const struct route *read_route(struct value value) {
    const char *path = read_string(value);
    const char *name;
    const struct route *route = find_route(path, &name);
    if (!route || route->kind != ROUTE_SOLVER)
        refuse(value.call, NOT_FOUND, "There is no solver at \"%.64s\".", path);
    if (route->solve == solve_batch)
        refuse(value.call, INVALID_REQUEST, "A batch cannot hold another batch.");
    return route;
}

static void answer_item(void *context) {
    struct batch_item *item = context;
    struct call *call = item->call;
    int64_t start = clock_now();
    if (call->cancelled || call->work.ask(call) != WORK_GO_ON)
        work_abort(&call->work, WORK_OUT_OF_TIME);
    struct object request = open_object(item->request);
    const struct route *route = read_route(field(&request, "route"));
    struct value body = field(&request, "body");
    require(body);
    close_object(&request);

    begin_object(&call->out, NULL);
    write_int(&call->out, "status", 200);
    writer_start(&call->out, "body", 0);
    solve_body(call, route, root_value(call, body.json), start, item->deadline);
    end_object(&call->out);
}

static void write_failure(void *context) {
    struct call *call = context;
    begin_object(&call->out, NULL);
    write_int(&call->out, "status", problem_status(call->problem->code));
    write_problem(&call->out, "body", call->problem);
    end_object(&call->out);
}

// False if even this would pass the reply limit.
static bool try_to_write_failure(struct call *call) {
    call->out.overflowed = false;
    enum work_status status = work_run(&call->work, write_failure, call);
    if (status != WORK_DONE && !call->out.overflowed)
        work_abort(&call->work, status);
    return status == WORK_DONE;
}

void solve_batch(struct call *call, struct object *body) {
    struct value requests = field(body, "requests");
    int count = read_array(requests, 0, MAX_BATCH);
    close_object(body);

    struct writer *out = &call->out;
    int64_t deadline = call->deadline;
    int time_limit_ms = call->time_limit_ms;
    begin_array(out, "responses");
    for (int i = 0; i < count; i++) {
        struct arena_mark mark = work_mark(&call->work);
        size_t written = out->length;
        call->deadline = deadline;
        call->time_limit_ms = time_limit_ms;
        bool answered =
            call_run(call, answer_item, &(struct batch_item){call, item(&requests, i), deadline});
        work_release(&call->work, mark);

        // Each item has had its share of time. What is left to write is small and must not be cut.
        call->deadline = INT64_MAX;
        if (!answered) {
            out->length = written;
            answered = try_to_write_failure(call);
        }
        if (!answered || out->length + (size_t)(count - i) * ERROR_ROOM > out->limit) {
            out->length = written;
            out->overflowed = true;
            explain_failure(call, WORK_OVER_MEMORY_CAP);
            write_failure(call);
        }
    }
    end_array(out);
}
