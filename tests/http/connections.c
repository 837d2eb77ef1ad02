#include <sys/socket.h>

#include "tests/http/requests.h"

Test(connections, pipelined_requests_are_answered_in_order) {
    struct test_server server = start_server("");
    const char *round = format_text("%s%s%s%s", short_search(), health_check,
                                    post_text("/nowhere", "{'a':1}"), forecast());
    int wire = wire_begin(server, repeated(round, "", 100));
    for (int i = 0; i < 100; i++) {
        assert_json(json_of(wire_reply(wire)), "{'swaps':1}");
        assert_json(json_of(wire_reply(wire)), "{'status':'ok'}");
        assert_json(json_of(wire_reply(wire)), "{'status':404}");
        assert_json(json_of(wire_reply(wire)), "{'kill_probability':0.5}");
    }
    stop_server(server);
}

Test(connections, a_client_that_half_closes_gets_its_answers) {
    struct test_server server = start_server("");
    for (int i = 0; i < 60; i++) {
        int count = 1 + i % 3;
        int wire = wire_begin(server, repeated(i % 2 ? forecast() : health_check, "", count));
        usleep((unsigned)i * 5);
        shutdown(wire, SHUT_WR);
        for (int reply = 0; reply < count; reply++)
            cr_assert_eq(wire_reply(wire).status, 200, "reply %d in round %d", reply, i);
        cr_assert(wire_ends(wire));
    }
    stop_server(server);
}

Test(connections, a_client_that_leaves_at_any_byte_leaves_nothing_behind) {
    struct test_server server = start_server("");
    const char *request = forecast();
    for (int length = 0; length <= (int)strlen(request); length++) {
        int wire = wire_begin(server, format_text("%.*s", length, request));
        if (length % 2) // a reset, not an orderly close
            setsockopt(wire, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
        close(wire);
    }
    await_metric(server, "tilewise_connections", 1);
    stop_server(server);
}

Test(connections, head_gives_the_headers_of_get_and_no_body) {
    struct test_server server = start_server("");
    const char *paths[] = {"/healthz", "/v1/limits", "/openapi.yaml", "/nowhere"};
    int wire = wire_open(server);
    for (int i = 0; i < 4; i++) {
        struct http_reply whole = http_get(server, paths[i]);
        wire_send(wire, format_text("HEAD %s HTTP/1.1\r\nHost: test\r\n\r\n", paths[i]));
        struct http_reply head = wire_head(wire);
        cr_assert_eq(head.status, whole.status);
        cr_assert_str_eq(header_of(head, "Content-Length"), format_text("%zu", strlen(whole.body)));
    }
    stop_server(server);
}

Test(connections, http_1_0_is_answered_and_closed) {
    struct test_server server = start_server("");
    int wire = wire_begin(server, "GET /healthz HTTP/1.0\r\n\r\n");
    cr_assert_eq(wire_reply(wire).status, 200);
    cr_assert(wire_ends(wire));
    stop_server(server);
}

Test(connections, broken_http_ends_only_its_own_connection) {
    struct test_server server = start_server("");
    const char *broken[] = {
        "hello\r\n\r\n",
        "GET /healthz HTTP/7.0\r\n\r\n",
        "GET /healthz HTTP/1.1\r\nno colon\r\n\r\n",
        "POST /v1/batch HTTP/1.1\r\nHost: test\r\nContent-Length: -1\r\n\r\n",
        "POST /v1/batch HTTP/1.1\r\nHost: test\r\nContent-Length: 99999999999999999999\r\n\r\n",
        "POST /v1/batch HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
        format_text("GET /%s HTTP/1.1\r\n\r\n", repeated("a", "", 40000)),
        format_text("GET / HTTP/1.1\r\nCookie: %s\r\n\r\n", repeated("a", "", 40000)),
    };
    for (size_t i = 0; i < sizeof broken / sizeof *broken; i++) {
        int wire = wire_begin(server, broken[i]);
        int status = wire_reply(wire).status;
        cr_assert(status == 0 || status >= 400, "%d for %.80s", status, broken[i]);
        close(wire);
    }
    await_metric(server, "tilewise_connections", 1);
    stop_server(server);
    cr_assert_not(strstr(server_log(server), "\"status\":0"), "%s", server_log(server));
}

Test(connections, an_idle_one_is_closed) {
    struct test_server server = start_server("--idle-timeout-ms 100");
    cr_assert(wire_ends(wire_open(server)));
    stop_server(server);
}

static void drip_until_closed(struct test_server server, const char *start) {
    int wire = wire_begin(server, start);
    AWAIT(!wire_send(wire, "a"), "still open after %s", start);
}

Test(connections, dripping_bytes_does_not_keep_one_open) {
    struct test_server server = start_server("--idle-timeout-ms 200 --request-timeout-ms 200");
    drip_until_closed(server, "GET /");
    drip_until_closed(server, "GET / HTTP/1.1\r\nSlow: ");
    drip_until_closed(server, post_head("/v1/batch", 100000, ""));
    drip_until_closed(server, post_head("/nowhere", 100000, ""));
    stop_server(server);
}

Test(connections, the_timeouts_do_not_count_solving) {
    struct test_server server = start_server("--idle-timeout-ms 700 --request-timeout-ms 700");
    cr_assert_eq(wire_reply(wire_begin(server, long_search(1000))).status, 200);
    stop_server(server);
}

Test(connections, a_client_that_never_reads_its_reply_is_dropped) {
    struct test_server server = start_server("--request-timeout-ms 1000");
    int wire = wire_begin(server, request_for_large_reply());
    await_metric(server, "tilewise_requests_total{route=\"/v1/tactics/move-range\",status=\"499\"}",
                 1);
    cr_assert_eq(read_metric(server, "tilewise_held_bytes"), 0);
    cr_assert_eq(wire_reply(wire).status, 0);
    stop_server(server);
}

Test(connections, past_the_cap_a_client_waits_for_a_place) {
    struct test_server server = start_server("--max-connections 2");
    int uploads[2];
    for (int i = 0; i < 2; i++) {
        uploads[i] = wire_begin(server, post_head("/v1/batch", 2, "Expect: 100-continue\r\n"));
        cr_assert_eq(wire_head(uploads[i]).status, 100);
    }
    int waiting = wire_begin(server, health_check);
    usleep(100000);
    cr_assert_not(wire_has_news(waiting));

    // A full server keeps no connection alive, so that places go round.
    wire_send(uploads[0], "{}");
    cr_assert_str_eq(header_of(wire_reply(uploads[0]), "Connection"), "close");
    cr_assert_eq(wire_reply(waiting).status, 200);
    close(uploads[1]);
    stop_server(server);
}

Test(connections, silent_clients_cannot_fill_the_server) {
    struct test_server server = start_server("--max-connections 4 --idle-timeout-ms 60000");
    for (int i = 0; i < 4; i++)
        wire_open(server);
    cr_assert_eq(wire_reply(wire_begin(server, health_check)).status, 200);
    stop_server(server);
}
