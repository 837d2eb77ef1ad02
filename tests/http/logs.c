#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>

#include "tests/http/requests.h"

static json_t *lines_of(char *log) {
    json_t *lines = keep_json(json_array());
    for (char *line; (line = strsep(&log, "\n"))[0];)
        json_array_append(lines, parse_text(line, strlen(line)));
    return lines;
}

// For a server whose log will not say where it is. The port stays bound here, though not listened
// on, so that the system gives it to no other test.
static struct test_server start_unheard(const char *flags, int log) {
    struct sockaddr_in address = {AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int holder = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(holder, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    cr_assert(holder >= 0 && bind(holder, (struct sockaddr *)&address, sizeof address) == 0);
    getsockname(holder, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    struct test_server server = launch_server(flags, ntohs(address.sin_port), log);
    AWAIT(http_get(server, "/healthz").status == 200, "the server did not start");
    return server;
}

// A line is written once the reply has gone, so it may come after that of a later event.
static const char *logged_id(struct test_server server, struct http_reply reply) {
    const char *id = header_of(reply, "X-Request-Id");
    AWAIT(strstr(server_log(server), id), "%s was not logged", id);
    return id;
}

Test(logs, each_request_is_one_line_of_json_with_its_id) {
    struct test_server server = start_server("");
    const char *first = logged_id(server, http_post(server, "/v1/batch", "{'requests':[]}"));
    const char *second = logged_id(server, http_get(server, "/%22%0a%ff%c2%9b%e2%80%ae%c3%a9"));
    stop_server(server);
    cr_assert_str_neq(first, second);
    assert_json(lines_of(server_log(server)),
                format_text("[{'message':'listening'},"
                            "{'level':'info','request_id':'%s','method':'POST','path':'/v1/batch',"
                            "'status':200,'body_bytes':15,'reply_bytes':17},"
                            "{'level':'warn','request_id':'%s','path':'/\\\"????é','status':404},"
                            "{'message':'shutting down'}]",
                            first, second));
}

static const char *id_echoed(struct test_server server, const char *id) {
    const char *header = format_text("X-Request-Id: %s", id);
    return header_of(http_call(server, "GET", "/healthz", NULL, header), "X-Request-Id");
}

Test(logs, a_clients_own_id_is_kept_if_it_is_plain) {
    struct test_server server = start_server("");
    cr_assert_str_eq(id_echoed(server, "turn-7:a_B.2"), "turn-7:a_B.2");
    cr_assert_eq(strlen(id_echoed(server, repeated("x", "", 128))), 128);
    cr_assert_eq(strlen(id_echoed(server, repeated("x", "", 129))), 16);
    cr_assert_eq(strlen(id_echoed(server, "<b>")), 16);
    stop_server(server);
    cr_assert(strstr(server_log(server), "\"request_id\":\"turn-7:a_B.2\""));
}

Test(logs, the_level_leaves_out_what_is_below_it) {
    const char *levels[][2] = {{"warn", "[{'status':404}]"}, {"error", "[]"}, {"OFF", "[]"}};
    for (int i = 0; i < 3; i++) {
        struct test_server server = start_unheard(format_text("--log-level %s", levels[i][0]),
                                                  memfd_create("log", MFD_CLOEXEC));
        http_get(server, "/nowhere");
        stop_server(server);
        assert_json(lines_of(server_log(server)), levels[i][1]);
    }
}

// Requests whose log lines are some 900 bytes each.
static void log_much(struct test_server server, int requests) {
    const char *request =
        format_text("OPTIONS /%s HTTP/1.1\r\nHost: test\r\n\r\n", repeated("%22", "", 126));
    int wire = wire_open(server);
    for (int i = 0; i < requests; i++)
        if (!wire_send(wire, request) || wire_reply(wire).status != 204)
            cr_assert_fail("request %d was not answered", i);
}

Test(logs, a_stalled_reader_costs_lines_not_replies) {
    int ends[2];
    cr_assert_eq(pipe2(ends, O_CLOEXEC), 0);
    struct test_server server = start_unheard("", ends[1]);
    log_much(server, 6000);
    cr_assert_gt(read_metric(server, "tilewise_dropped_log_lines_total"), 0);
    stop_server(server);
}

Test(logs, a_slow_reader_loses_nothing_even_on_a_pipe_that_does_not_block) {
    int ends[2];
    cr_assert_eq(pipe2(ends, O_CLOEXEC), 0);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    struct test_server server = start_unheard("", ends[1]);
    close(ends[1]);
    log_much(server, 200);
    int copy = memfd_create("log", MFD_CLOEXEC);
    pid_t reader = start_shell("cat", (int[]){ends[0], copy, copy});
    kill(server.pid, SIGTERM);
    cr_assert(await_exit(server) == 0 && await_process(reader) == 0);
    cr_assert_eq(json_array_size(lines_of(text_of_file(copy))), 200 + 3);
}

Test(logs, a_reader_that_has_gone_does_no_harm) {
    int ends[2];
    cr_assert_eq(pipe2(ends, O_CLOEXEC), 0);
    close(ends[0]);
    struct test_server server = start_unheard("", ends[1]);
    log_much(server, 10);
    stop_server(server);
}
