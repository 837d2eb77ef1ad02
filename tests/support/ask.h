// Calls api/ directly, with no server. Routes are named as on the command line.
#pragma once

#include "api/api.h"
#include "tests/support/json.h"

// The limits that these calls run under; a test may change them.
extern struct limits test_limits;

// The reply or the problem document. The body is a printf format, with ' for ".
// Unless it says otherwise it has the default time limit, but the clock cannot run out on that.
__attribute__((format(printf, 2, 3))) json_t *ask(const char *route, const char *format, ...);

// The same for a body that is sent just as it is.
json_t *ask_verbatim(const char *route, const char *body);

// The same, but cancelled when it has asked so many times whether to go on. Counts `polls` down.
json_t *ask_for_polls(const char *route, const char *body, int *polls);

// A request made now, for api_answer.
struct request request_for(const char *route, const char *body);

// Parses a reply and frees it.
json_t *reply_json(struct reply reply);

#define assert_refused(reply, code, pointer)                                                       \
    assert_json(reply, format_text("{'code':'%s','pointer':'%s'}", code, pointer))
#define assert_invalid(reply, pointer) assert_refused(reply, "invalid_request", pointer)
#define assert_over_limit(reply, pointer) assert_refused(reply, "limit_exceeded", pointer)

#define assert_detail(reply, words)                                                                \
    do {                                                                                           \
        const char *detail = json_text(json_at(reply, "/detail"));                                 \
        cr_assert(strstr(detail, words), "no \"%s\" in %s", words, detail);                        \
    } while (0)
