#include "api/import/saved.h"

struct saved_call {
    struct call call;
    const json_t *fields;
    saved_file_job *job;
    const void *context;
};

// The fields are copied into the arena, where nothing is freed, and so references are not counted.
static void run(void *context) {
    struct saved_call *saved = context;
    struct call *call = &saved->call;
    call_limit_time(call, call->request->received, call->request->limits->time_limit_ms);
    struct object fields = open_optional_object(root_value(call, json_deep_copy(saved->fields)));
    saved->job(call, &fields, saved->context);
    write_raw(&call->out, (struct text){"\n", 1});
}

struct reply answer_saved_file(const struct request *request, const json_t *fields,
                               saved_file_job *job, const void *context) {
    struct saved_call saved = {.fields = fields, .job = job, .context = context};
    struct problem problem;
    call_begin(&saved.call, request, &problem);
    return call_end(&saved.call, call_run(&saved.call, run, &saved));
}
