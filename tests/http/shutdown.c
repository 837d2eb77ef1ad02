// These also run against a ThreadSanitizer build.
#include <signal.h>

#include "tests/http/requests.h"

static void begin_shutdown(struct test_server server, int signal) {
    kill(server.pid, signal);
    AWAIT(strstr(server_log(server), "shutting down"), "the signal was not taken");
}

Test(shutdown, idle_connections_do_not_delay_it) {
    int signals[] = {SIGTERM, SIGINT};
    for (int i = 0; i < 2; i++) {
        struct test_server server = start_server("");
        int silent = wire_open(server);
        int used = wire_begin(server, health_check);
        cr_assert_eq(wire_reply(used).status, 200);
        kill(server.pid, signals[i]);
        cr_assert_eq(await_exit(server), 0);
        cr_assert(wire_ends(silent) && wire_ends(used));
        cr_assert_eq(wire_open(server), -1);
    }
}

Test(shutdown, new_work_is_refused_and_accepted_work_is_finished) {
    struct test_server server = start_server("--workers 1 --shutdown-timeout-ms 60000");
    int search = occupy_worker(server, 1);
    int queued = wire_begin(server, short_search());
    await_metric(server, "tilewise_queue_depth", 1);
    const char *body = body_of_size(100);
    int uploading =
        wire_begin(server, post_head("/v1/bomb/placement", 100, "Expect: 100-continue\r\n"));
    cr_assert_eq(wire_head(uploading).status, 100);

    begin_shutdown(server, SIGTERM);
    cr_assert_eq(http_get(server, "/readyz").status, 503);
    cr_assert_eq(http_get(server, "/healthz").status, 200);
    struct http_reply refused = wire_reply(wire_begin(server, forecast()));
    assert_json(json_of(refused), "{'status':503,'detail':'The server is shutting down.'}");
    cr_assert_str_eq(header_of(refused, "Retry-After"), "1");
    cr_assert_str_eq(header_of(refused, "Connection"), "close");

    close(search);
    assert_json(json_of(wire_reply(queued)), "{'swaps':1}");
    wire_send(uploading, body);
    assert_json(json_of(wire_reply(uploading)), "{'best':{'kills':2}}");
    cr_assert_eq(await_exit(server), 0, "%s", server_log(server));
}

Test(shutdown, a_large_reply_is_delivered_whole) {
    struct test_server server = start_server("--shutdown-timeout-ms 60000");
    int wire = wire_begin(server, request_for_large_reply());
    AWAIT(wire_has_news(wire), "no reply began");
    begin_shutdown(server, SIGTERM);
    cr_assert_eq(http_get(server, "/readyz").status, 503);
    cr_assert_eq(wire_reply(wire).status, 200);
    cr_assert_eq(await_exit(server), 0, "%s", server_log(server));
}

Test(shutdown, at_the_timeout_searches_give_what_they_have) {
    struct test_server server = start_server("--workers 1 --shutdown-timeout-ms 100");
    int search = occupy_worker(server, 1);
    int queued = wire_begin(server, long_search(30000));
    await_metric(server, "tilewise_queue_depth", 1);
    stop_server(server);
    assert_json(json_at(json_of(wire_reply(search)), "/responses/150"), "{'status':503}");
    cr_assert(strstr(wire_reply(queued).body, "shutting down"));
}

Test(shutdown, a_second_signal_waits_for_nobody) {
    struct test_server server = start_server(
        "--shutdown-timeout-ms 60000 --drain-delay-ms 60000 --request-timeout-ms 60000");
    int stalled = wire_begin(server, post_head("/v1/batch", 100, "Expect: 100-continue\r\n"));
    cr_assert_eq(wire_head(stalled).status, 100);
    int search = occupy_worker(server, 1);
    begin_shutdown(server, SIGINT);
    stop_server(server);
    cr_assert_eq(wire_reply(search).status, 200);
    cr_assert(wire_ends(stalled));
}

Test(shutdown, the_drain_delay_keeps_the_port_open) {
    struct test_server server = start_server("--drain-delay-ms 60000");
    begin_shutdown(server, SIGTERM);
    usleep(200000); // long after a server with no delay has gone
    cr_assert_eq(http_get(server, "/readyz").status, 503);
    stop_server(server);
}

Test(shutdown, in_a_burst_every_request_is_answered) {
    enum { CLIENTS = 100 };
    struct test_server server = start_server("--workers 2 --shutdown-timeout-ms 60000");
    int wires[CLIENTS];
    for (int i = 0; i < CLIENTS; i++)
        wires[i] = wire_open(server);
    await_metric(server, "tilewise_connections", CLIENTS + 1);
    for (int i = 0; i < CLIENTS; i++)
        wire_send(wires[i], i % 2 ? forecast() : short_search());
    stop_server(server);
    for (int i = 0; i < CLIENTS; i++) {
        int status = wire_reply(wires[i]).status;
        cr_assert(status == 200 || status == 503, "client %d got %d", i, status);
    }
}
