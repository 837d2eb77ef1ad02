#include "tests/http/requests.h"

enum { MIB = 1 << 20 };

static const char path[] = "/v1/bomb/placement";

static const char *in_chunks(const char *body, int chunk) {
    const char *text =
        format_text("POST %s HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n", path);
    for (int left = (int)strlen(body); left > 0; left -= chunk, body += chunk) {
        chunk = chunk < left ? chunk : left;
        text = format_text("%s%x\r\n%.*s\r\n", text, chunk, chunk, body);
    }
    return format_text("%s0\r\n\r\n", text);
}

static int status_of(int wire, const char *request) {
    cr_assert(wire_send(wire, request));
    return wire_reply(wire).status;
}

Test(bodies, chunks_of_any_size_are_put_together) {
    struct test_server server = start_server("");
    int wire = wire_open(server);
    for (int chunk = 1; chunk <= 50; chunk += 7)
        cr_assert_eq(status_of(wire, in_chunks(body_of_size(50), chunk)), 200);
    stop_server(server);
}

Test(bodies, an_empty_one_is_malformed) {
    struct test_server server = start_server("");
    int wire = wire_open(server);
    cr_assert_eq(status_of(wire, post_text(path, "")), 400);
    cr_assert_eq(status_of(wire, in_chunks("", 1)), 400);
    cr_assert_eq(status_of(wire, "POST /v1/batch HTTP/1.1\r\nHost: test\r\n\r\n"), 400);
    stop_server(server);
}

Test(bodies, the_largest_works_and_one_byte_more_is_refused) {
    struct test_server server = start_server("");
    int wire = wire_open(server);
    cr_assert_eq(status_of(wire, post_text(path, body_of_size(8 * MIB + 1))), 413);
    cr_assert_eq(status_of(wire, post_text(path, body_of_size(8 * MIB))), 200);
    cr_assert_eq(status_of(wire, in_chunks(body_of_size(8 * MIB + 1), 3 * MIB)), 413);
    cr_assert_eq(status_of(wire, in_chunks(body_of_size(8 * MIB), 3 * MIB)), 200);
    cr_assert_eq(read_metric(server, "tilewise_held_bytes"), 0);
    stop_server(server);
}

Test(bodies, a_client_that_asks_first_is_told_first) {
    struct test_server server = start_server("");
    const char *expect = "Expect: 100-continue\r\n";
    int wire = wire_begin(server, post_head(path, 100, expect));
    cr_assert_eq(wire_head(wire).status, 100);
    cr_assert_eq(status_of(wire, body_of_size(100)), 200);
    wire_send(wire, post_head(path, 8 * MIB + 1, expect));
    assert_json(json_of(wire_reply(wire)), "{'status':413,'code':'body_too_large'}");
    cr_assert_eq(wire_reply(wire_begin(server, post_head("/nowhere", 9, expect))).status, 404);
    stop_server(server);
}

Test(bodies, one_too_large_to_read_through_is_refused_at_once) {
    struct test_server server = start_server("");
    cr_assert_eq(wire_reply(wire_begin(server, post_head(path, (size_t)1 << 40, ""))).status, 413);
    stop_server(server);
}

Test(bodies, large_ones_share_a_cap_that_small_ones_pass) {
    struct test_server server = start_server("--max-body-mib 1 --max-held-mib 1");
    int holder = wire_begin(server, post_head(path, MIB, ""));
    wire_send(holder, body_of_size(MIB - 1));
    await_metric(server, "tilewise_held_bytes", MIB);

    int wire = wire_open(server);
    const char *large = post_text(path, body_of_size(MIB / 2));
    cr_assert_eq(status_of(wire, large), 503);
    cr_assert_eq(status_of(wire, forecast()), 200);
    const char *row = format_text("'%s'", repeated(".", "", 150));
    const char *heatmap = format_text("{'heatmap':true,'grid':[%s]}", repeated(row, ",", 150));
    cr_assert_eq(status_of(wire, post_text(path, heatmap)), 503, "a large reply counts too");

    cr_assert_eq(status_of(holder, " "), 200);
    cr_assert_eq(status_of(wire, large), 200);
    stop_server(server);
}

Test(bodies, a_request_that_needs_too_much_is_told_the_limit) {
    struct test_server server = start_server("--max-reply-mib 1 --max-memory-mib 32");
    assert_json(json_of(wire_reply(wire_begin(server, request_for_large_reply()))),
                "{'code':'limit_exceeded',"
                "'detail':'The reply would pass the limit of 1048576 bytes.'}");
    const char *objects =
        format_text("{'time_limit_ms':30000,'grid':[%s]}", repeated("{}", ",", 300000));
    assert_json(json_of(http_post(server, path, objects)),
                "{'code':'limit_exceeded',"
                "'detail':'The request needs more memory than the limit of 33554432 bytes.'}");
    stop_server(server);
}

Test(bodies, one_alone_may_pass_the_shared_cap) {
    struct test_server server = start_server("--max-held-mib 1");
    int wire = wire_open(server);
    cr_assert_eq(status_of(wire, post_text(path, body_of_size(3 * MIB))), 200);
    cr_assert_eq(status_of(wire, request_for_large_reply()), 200);
    stop_server(server);
}

Test(bodies, a_compressed_one_is_told_so) {
    struct test_server server = start_server("");
    const char *body = body_of_size(50);
    struct http_reply reply = http_call(server, "POST", path, body, "Content-Encoding: gzip");
    assert_json(json_of(reply), "{'status':415,'code':'unsupported_encoding'}");
    cr_assert_str_eq(header_of(reply, "Accept-Encoding"), "identity");
    cr_assert_eq(http_call(server, "POST", path, body, "Content-Encoding: Identity").status, 200);
    const char *head = "POST /v1/batch HTTP/1.1\r\nHost: test\r\n"
                       "Transfer-Encoding: gzip, chunked\r\n\r\n";
    int status = status_of(wire_open(server), head);
    cr_assert(status == 415 || status == 400, "later libmicrohttpds refuse this themselves");
    stop_server(server);
}
