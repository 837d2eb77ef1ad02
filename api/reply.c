#include "api/reply.h"

#include <stdarg.h>
#include <stdio.h>

enum { LARGEST_COMPOSITION = 1 << 20 };

const char no_memory_problem[] = "{\"type\":\"" PROBLEM_TYPE "internal_error\","
                                 "\"title\":\"Internal error\",\"status\":500,"
                                 "\"code\":\"internal_error\","
                                 "\"detail\":\"The server ran out of memory.\"}\n";

struct composition {
    struct writer out;
    void (*write)(struct writer *out, const void *context);
    const void *context;
};

static void compose(void *context) {
    struct composition *composition = context;
    composition->write(&composition->out, composition->context);
    write_raw(&composition->out, (struct text){"\n", 1});
}

struct reply compose_reply(void (*write)(struct writer *out, const void *context),
                           const void *context) {
    struct work work = work_create(LARGEST_COMPOSITION);
    struct composition composition = {
        {.work = &work, .limit = LARGEST_COMPOSITION}, write, context};
    enum work_status status = work_run(&work, compose, &composition);
    work_destroy(&work);
    if (status == WORK_DONE)
        return (struct reply){200, composition.out.text, composition.out.length};
    free(composition.out.text);
    return (struct reply){.status = problem_status(INTERNAL_ERROR)};
}

static void write_whole_problem(struct writer *out, const void *problem) {
    write_problem(out, NULL, problem);
}

struct reply problem_reply(const struct problem *problem) {
    struct reply reply = compose_reply(write_whole_problem, problem);
    if (reply.body)
        reply.status = problem_status(problem->code);
    return reply;
}

struct reply refusal(enum problem_code code, const char *format, ...) {
    struct problem problem = {.code = code};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(problem.detail, sizeof problem.detail, format, arguments);
    va_end(arguments);
    return problem_reply(&problem);
}
