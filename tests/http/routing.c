#include "core/base/numbers.h"
#include "tests/support/wire.h"

Test(routing, a_board_goes_in_and_its_answer_comes_out) {
    struct test_server server = start_server("");
    struct http_reply reply = http_post(server, "/v1/bomb/placement?any=query", "{'grid':['G.G']}");
    cr_assert_eq(reply.status, 200);
    cr_assert_str_eq(header_of(reply, "Content-Type"), "application/json");
    assert_json(json_of(reply), "{'best':{'x':1,'y':0,'kills':2}}");
    stop_server(server);
}

Test(routing, errors_are_problem_documents) {
    struct test_server server = start_server("");
    struct http_reply reply = http_post(server, "/v1/bomb/placement", "{'grid'");
    cr_assert_eq(reply.status, 400);
    cr_assert_str_eq(header_of(reply, "Content-Type"), "application/problem+json");
    assert_json(json_of(reply), "{'status':400,'code':'malformed_json'}");
    assert_json(json_of(http_post(server, "/v1/bomb/placment", "{}")),
                "{'status':404,'detail':'There is nothing at /v1/bomb/placment. "
                "Did you mean /v1/bomb/placement?'}");
    assert_json(json_of(http_get(server, "/v1/rules/chess")), "{'code':'not_found'}");
    assert_json(json_of(http_get(server, "/assets/%2e%2e/%ff")), "{'code':'not_found'}");
    stop_server(server);
}

Test(routing, a_wrong_method_is_told_the_right_one) {
    struct test_server server = start_server("");
    struct http_reply reply = http_get(server, "/v1/tactics/combat");
    assert_json(json_of(reply), "{'status':405,'code':'method_not_allowed'}");
    cr_assert_str_eq(header_of(reply, "Allow"), "POST, OPTIONS");
    cr_assert_str_eq(header_of(http_post(server, "/healthz", "{}"), "Allow"), "GET, HEAD, OPTIONS");
    stop_server(server);
}

Test(routing, limits_follow_the_flags) {
    struct test_server server = start_server("--max-body-mib 2 --max-time-limit-ms=500");
    assert_json(json_of(http_get(server, "/v1/limits")),
                "{'body_bytes':2097152,'time_limit_ms':500,'default_time_limit_ms':500}");
    assert_json(json_of(http_post(server, "/v1/batch", "{'requests':[],'time_limit_ms':501}")),
                "{'code':'limit_exceeded'}");
    stop_server(server);
}

Test(routing, a_request_may_name_the_whole_url) {
    struct test_server server = start_server("");
    const char *format = "GET %s HTTP/1.1\r\nHost: example\r\n\r\n";
    static const char *const targets[] = {"http://example/healthz", "HTTPS://a:1/v1/limits?b",
                                          "http://example"};
    for (int i = 0; i < COUNT_OF(targets); i++)
        cr_assert_eq(wire_reply(wire_begin(server, format_text(format, targets[i]))).status, 200);
    cr_assert_eq(wire_reply(wire_begin(server, format_text(format, "http://healthz/a"))).status,
                 404);
    stop_server(server);
}

Test(routing, a_cookie_may_take_most_of_the_room_for_headers) {
    struct test_server server = start_server("");
    const char *cookie = repeated(format_text("a=%s", repeated("b", "", 1000)), "; ", 31);
    const char *head = post_head("/v1/batch", 15, format_text("Cookie: %s\r\n", cookie));
    cr_assert_eq(wire_reply(wire_begin(server, format_text("%s{\"requests\":[]}", head))).status,
                 200);
    stop_server(server);
}

static int status_at(struct test_server server, const char *target) {
    return wire_reply(wire_begin(server, format_text("GET %s HTTP/1.1\r\nHost: a\r\n\r\n", target)))
        .status;
}

Test(routing, a_path_is_the_one_that_a_proxy_sees) {
    struct test_server server = start_server("");
    cr_assert_eq(status_at(server, "/%6detrics"), 200);
    static const char *const others[] = {"/metrics%00x",       "/metrics%00",
                                         "/v1/rules/gba%00",   "/%256detrics",
                                         "http%3a//a/metrics", "http://a%2fmetrics/b"};
    for (int i = 0; i < COUNT_OF(others); i++)
        cr_assert_eq(status_at(server, others[i]), 404, "%s", others[i]);
    cr_assert(strstr(
        wire_reply(wire_begin(server, "GET http://a%2fmetrics HTTP/1.1\r\nHost: a\r\n\r\n")).body,
        "<html"));
    stop_server(server);
}

Test(routing, a_query_may_have_any_number_of_parameters) {
    struct test_server server = start_server("");
    cr_assert_eq(status_at(server, format_text("/healthz?%s", repeated("a=1", "&", 6000))), 200);
    cr_assert_eq(status_at(server, "/healthz?"), 200);
    stop_server(server);
}
