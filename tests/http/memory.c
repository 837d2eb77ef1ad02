// A sanitizer's allocator keeps what is freed and dies when refused, so these need a plain build.
#include <sys/resource.h>

#include "tests/http/requests.h"

TestSuite(memory, .disabled = SANITIZED);

enum { MIB = 1 << 20 };

static const char path[] = "/v1/bomb/placement";

static long memory_mib(struct test_server server, const char *field) {
    const char *status = shell(format_text("cat /proc/%d/status", server.pid), "").out;
    return strtol(strstr(status, field) + strlen(field), NULL, 10) >> 10;
}

// 3 MB that take some 200 MiB to parse.
static const char *many_objects(void) {
    return format_text("{'time_limit_ms':30000,'grid':[%s]}", repeated("{}", ",", 1000000));
}

Test(memory, a_refused_body_is_not_kept) {
    struct test_server server = start_server("");
    long before = memory_mib(server, "VmHWM:");
    int wire = wire_begin(server, post_head(path, 64 * MIB, ""));
    const char *piece = body_of_size(MIB);
    for (int i = 0; i < 64; i++)
        cr_assert(wire_send(wire, piece));
    cr_assert_eq(wire_reply(wire).status, 413);
    cr_assert_lt(memory_mib(server, "VmHWM:"), before + 4);
    stop_server(server);
}

Test(memory, it_goes_back_down_after_large_requests) {
    struct test_server server = start_server("");
    long before = memory_mib(server, "VmRSS:");
    for (int i = 0; i < 2; i++) {
        assert_json(json_of(http_post(server, path, many_objects())), "{'code':'invalid_request'}");
        cr_assert_eq(wire_reply(wire_begin(server, request_for_large_reply())).status, 200);
    }
    cr_assert_gt(memory_mib(server, "VmHWM:"), before + 100);
    AWAIT(memory_mib(server, "VmRSS:") < before + 10, "%ld MiB", memory_mib(server, "VmRSS:"));
    stop_server(server);
}

Test(memory, when_the_system_has_none_only_that_request_fails) {
    struct test_server server = start_server("");
    rlim_t most = (rlim_t)(memory_mib(server, "VmData:") + 6) * MIB;
    cr_assert_eq(prlimit(server.pid, RLIMIT_DATA, &(struct rlimit){most, most}, NULL), 0);
    const char *bodies[] = {many_objects(), body_of_size(8 * MIB)}; // in parsing, and in receiving
    for (int i = 0; i < 2; i++) {
        assert_json(json_of(http_post(server, path, bodies[i])), "{'code':'internal_error'}");
        cr_assert_eq(wire_reply(wire_begin(server, forecast())).status, 200);
    }
    stop_server(server);
    cr_assert(strstr(server_log(server), "\"level\":\"error\""));
}
