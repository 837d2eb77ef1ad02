#include "tests/http/requests.h"

Test(metrics, count_by_route_and_status_with_no_label_from_a_client) {
    struct test_server server = start_server("--workers 3");
    http_post(server, "/v1/batch", "{'requests':[]}");
    http_post(server, "/v1/batch", "{");
    http_post(server, "/v1/batch", "{");
    http_get(server, "/v1/rules/secret");
    http_get(server, "/secret");
    const struct {
        const char *name;
        long value;
    } lines[] = {
        {"requests_total{route='/v1/batch',status='200'}", 1},
        {"requests_total{route='/v1/batch',status='400'}", 2},
        {"requests_total{route='/v1/rules/{name}',status='404'}", 1},
        {"requests_total{route='unknown',status='404'}", 1},
        {"request_duration_seconds_bucket{route='/v1/batch',le='30'}", 3},
        {"request_duration_seconds_count{route='/v1/batch'}", 3},
        {"workers", 3},
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        await_metric(server, double_quoted(format_text("tilewise_%s", lines[i].name)),
                     lines[i].value);
    cr_assert_not(strstr(http_get(server, "/metrics").body, "secret"));
    stop_server(server);
}

Test(metrics, a_slow_request_is_in_no_fast_bucket) {
    struct test_server server = start_server("");
    wire_reply(wire_begin(server, long_search(150)));
    struct http_reply reply = http_get(server, "/metrics");
    cr_assert(strstr(reply.body, "_bucket{route=\"/v1/batch\",le=\"0.1\"} 0\n"));
    cr_assert(strstr(reply.body, "_bucket{route=\"/v1/batch\",le=\"30\"} 1\n"));
    cr_assert(strstr(header_of(reply, "Content-Type"), "text/plain; version=0.0.4"));
    stop_server(server);
}
