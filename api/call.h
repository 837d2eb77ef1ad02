// One request while it is being answered: its budget, its reply so far, and its deadline.
#pragma once

#include <locale.h>

#include "api/clock.h"
#include "api/reply.h"
#include "api/request.h"

enum { KEPT_FIELDS = 8 };

// A `rules` or `catalog` that was read before. See api/kept.h.
struct kept_value {
    struct json_t *json;
    const struct ruleset *ruleset; // NULL for a catalog
};

struct call {
    struct work work;
    struct writer out;
    struct problem *problem; // filled in when the call is refused
    const struct request *request;
    int64_t deadline;
    int64_t wrap_up_end;        // in CPU time; 0 until the deadline has passed
    int64_t writing_time;       // kept back from optional work, for a large reply
    int time_limit_ms;          // of the request in hand, which may be an item of a batch
    int asked_limit_ms;         // of the whole request; 0 until it has been read
    int64_t budget, budget_end; // in CPU time, for a trial; else 0
    bool overran;               // the trial passed its budget, so the reply is thrown away
    bool partial;               // the route can answer with what it has when time runs out
    bool cancelled;
    struct kept_value kept[KEPT_FIELDS]; // the values that the body shares; else zeros
    locale_t host_locale;                // put back when the call ends
};

// Prepares a call in place. The call must not move afterwards, since its work points back to it.
void call_begin(struct call *call, const struct request *request, struct problem *problem);

// Runs a job. If it does not finish, `problem` says why and the result is false.
bool call_run(struct call *call, work_job *job, void *context);

// Sets `problem` to what a job that ran out of time, memory or room is told.
void explain_failure(struct call *call, enum work_status status);

// Frees the call's memory. The reply is the text written, or the problem if the call failed.
struct reply call_end(struct call *call, bool succeeded);

// Sets the deadline, counting from `start`.
void call_limit_time(struct call *call, int64_t start, int time_limit_ms);

// For a route that searches until time is up and then has much to write. Refuses at once if so many
// more bytes would pass the reply limit, and else ends the search early enough to write them.
void call_expect_reply(struct call *call, size_t bytes);

PRINTF_LIKE(3, 4)
noreturn void refuse(struct call *call, enum problem_code code, const char *format, ...);
