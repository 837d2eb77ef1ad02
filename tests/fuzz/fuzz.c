#include "tests/fuzz/fuzz.h"

enum { MOST_POLLS = 20 };

static const struct limits limits = {.body_bytes = 1 << 20,
                                     .reply_bytes = 1 << 20,
                                     .memory_bytes = 32 << 20,
                                     .time_limit_ms = 30000};
static int polls;
static int64_t now;

// The linker sends every reading of a clock here, so that an input always takes the same path.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __wrap_clock_gettime(clockid_t clock, struct timespec *time) {
    (void)clock;
    now += MILLISECOND / 10;
    *time = (struct timespec){now / SECOND, now % SECOND};
    return 0;
}

static bool is_cancelled(void *context) {
    (void)context;
    return ++polls > MOST_POLLS;
}

struct request fuzz_request(const struct route *route, const uint8_t *data, size_t size) {
    polls = 0;
    now = 0;
    return (struct request){route,
                            {(const char *)data, size},
                            .limits = &limits,
                            .received = clock_now() + 3600 * SECOND,
                            .is_cancelled = is_cancelled};
}

void check_json_reply(struct reply reply) {
    json_t *json = json_loadb(reply.body, reply.length, JSON_REJECT_DUPLICATES, NULL);
    CHECK(json_is_object(json));
    if (reply.status != 200) {
        CHECK(reply.status == 400 || reply.status == 422 ||
              (reply.status == 503 && polls > MOST_POLLS));
        CHECK(json_integer_value(json_object_get(json, "status")) == reply.status);
        CHECK(json_string_length(json_object_get(json, "detail")) > 0);
    }
    json_decref(json);
    free(reply.body);
}

void check_text_reply(struct reply reply, const char *word) {
    if (reply.status != 200) {
        check_json_reply(reply);
        return;
    }
    CHECK(reply.length == 0 || reply.body[reply.length - 1] == '\n');
    for (size_t i = 0; i < reply.length; i++)
        CHECK(reply.body[i] &&
              (strchr("0123456789 \n", reply.body[i]) || strchr(word, reply.body[i])));
    free(reply.body);
}
