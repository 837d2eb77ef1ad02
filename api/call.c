#include "api/call.h"

#include <stdarg.h>
#include <stdio.h>

#include "api/json/memory.h"

// How long past its deadline a route with partial answers may take to put one together. This is
// the thread's own CPU time, so that a busy machine delays such an answer but does not lose it.
static const int64_t WRAP_UP_TIME = 70 * MILLISECOND;

// Giving back hundreds of megabytes takes tens of milliseconds, and comes before the reply. Memory
// that was never touched costs nothing, so the estimate is held to a small part of the time limit.
static int64_t time_to_free(const struct call *call) {
    enum { BYTES_PER_NANOSECOND = 10, PARTS = 10 };
    int64_t estimate = (int64_t)(call->work.arena.held / BYTES_PER_NANOSECOND);
    int64_t most = call->time_limit_ms * MILLISECOND / PARTS;
    return estimate < most ? estimate : most;
}

// Freeing can take longer than its estimate, so a call that holds much keeps up to half in hand.
static int64_t time_to_wrap_up(const struct call *call) {
    int64_t freeing = time_to_free(call);
    return WRAP_UP_TIME - (freeing < WRAP_UP_TIME ? freeing : WRAP_UP_TIME) / 2;
}

// The clock starts at the first poll. Reading it is a system call, and most calls end before then.
static bool overruns(struct call *call) {
    int64_t used = clock_read(CLOCK_THREAD_CPUTIME_ID);
    if (!call->budget_end)
        call->budget_end = used + call->budget;
    return call->overran = used > call->budget_end;
}

static enum work_signal ask(void *context) {
    struct call *call = context;
    if (call->budget && overruns(call))
        return WORK_ABANDON;
    const struct request *request = call->request;
    int64_t now = clock_now();
    if (!call->cancelled && now < call->deadline && request->is_cancelled &&
        request->is_cancelled(request->context)) {
        call->cancelled = true;
        call->deadline = now;
    }
    if (now + time_to_free(call) < call->deadline)
        return now + time_to_free(call) + call->writing_time < call->deadline ? WORK_GO_ON
                                                                              : WORK_WRAP_UP;
    call->deadline = now < call->deadline ? now : call->deadline;
    if (!call->partial)
        return WORK_ABANDON;
    int64_t used = clock_read(CLOCK_THREAD_CPUTIME_ID);
    if (!call->wrap_up_end)
        call->wrap_up_end = used + time_to_wrap_up(call) + call->writing_time;
    return used < call->wrap_up_end ? WORK_WRAP_UP : WORK_ABANDON;
}

void call_begin(struct call *call, const struct request *request, struct problem *problem) {
    *call = (struct call){.work = work_create(request->limits->memory_bytes),
                          .out = {.work = &call->work, .limit = request->limits->reply_bytes},
                          .problem = problem,
                          .request = request,
                          .deadline = INT64_MAX};
    call->work.ask = ask;
    call->work.context = call;
    json_use_work(&call->work);
    // Else the host's locale would decide the decimal point, and which letters match.
    call->host_locale = uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

void call_limit_time(struct call *call, int64_t start, int time_limit_ms) {
    call->time_limit_ms = time_limit_ms;
    if (!call->cancelled)
        call->deadline = start + time_limit_ms * MILLISECOND;
}

void call_expect_reply(struct call *call, size_t bytes) {
    enum { NANOSECONDS_PER_BYTE = 4 };
    writer_room(&call->out, bytes);
    call->writing_time = (int64_t)bytes * NANOSECONDS_PER_BYTE;
}

void refuse(struct call *call, enum problem_code code, const char *format, ...) {
    call->problem->code = code;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(call->problem->detail, sizeof call->problem->detail, format, arguments);
    va_end(arguments);
    work_abort(&call->work, WORK_REFUSED);
}

void explain_failure(struct call *call, enum work_status status) {
    struct problem *problem = call->problem;
    const struct limits *limits = call->request->limits;
    const char *format = "The server ran out of memory.";
    size_t figure = 0;
    problem->has_pointer = problem->has_cell = false;
    problem->code = INTERNAL_ERROR;
    if (status == WORK_OUT_OF_TIME && call->cancelled) {
        bool served = call->request->door == HTTP_DOOR;
        problem->code = served ? OVERLOADED : CANCELLED;
        format = served ? "Cancelled by the caller, or because the server is shutting down."
                        : "Cancelled before there was an answer.";
    } else if (status == WORK_OUT_OF_TIME) {
        problem->code = TIME_LIMIT_EXCEEDED;
        format = "No answer within the time limit of %zu ms. See \"time_limit_ms\".";
        figure = (size_t)call->time_limit_ms;
    } else if (status == WORK_OVER_MEMORY_CAP) {
        problem->code = LIMIT_EXCEEDED;
        format = call->out.overflowed
                     ? "The reply would pass the limit of %zu bytes."
                     : "The request needs more memory than the limit of %zu bytes.";
        figure = call->out.overflowed ? limits->reply_bytes : limits->memory_bytes;
    }
    (void)snprintf(problem->detail, sizeof problem->detail, format, figure);
}

bool call_run(struct call *call, work_job *job, void *context) {
    call->problem->has_pointer = call->problem->has_cell = false;
    call->problem->column = 0;
    call->writing_time = 0;
    call->out.overflowed = false;
    call->wrap_up_end = 0;
    enum work_status status = work_run(&call->work, job, context);
    if (status != WORK_DONE && status != WORK_REFUSED)
        explain_failure(call, status);
    return status == WORK_DONE;
}

struct reply call_end(struct call *call, bool succeeded) {
    freelocale(uselocale(call->host_locale));
    json_use_work(NULL);
    work_destroy(&call->work);
    if (succeeded)
        return (struct reply){200, call->out.text, call->out.length};
    free(call->out.text);
    return problem_reply(call->problem);
}
