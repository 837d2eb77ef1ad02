// Every worker is busy. These also run against a ThreadSanitizer build.
#include <sys/socket.h>

#include "tests/http/requests.h"

static void assert_overloaded(struct http_reply reply, const char *words) {
    assert_json(json_of(reply), "{'status':503,'code':'overloaded'}");
    cr_assert_str_eq(header_of(reply, "Retry-After"), "1");
    cr_assert(strstr(reply.body, words), "%s", reply.body);
}

Test(load, probes_and_forecasts_do_not_wait_for_searches) {
    struct test_server server = start_server("--workers 2");
    int searches[] = {occupy_worker(server, 1), occupy_worker(server, 2)};
    int queued = wire_begin(server, short_search());
    await_metric(server, "tilewise_queue_depth", 1);

    cr_assert_eq(http_get(server, "/healthz").status, 200);
    cr_assert_eq(http_get(server, "/readyz").status, 200);
    cr_assert_eq(http_get(server, "/v1/limits").status, 200);
    assert_json(json_of(wire_reply(wire_begin(server, forecast()))), "{'kill_probability':0.5}");
    cr_assert(!wire_has_news(searches[0]) && !wire_has_news(searches[1]) && !wire_has_news(queued));

    close(searches[0]);
    close(searches[1]);
    assert_json(json_of(wire_reply(queued)), "{'swaps':1}");
    stop_server(server);
}

Test(load, a_full_queue_refuses_searches_but_not_forecasts) {
    struct test_server server = start_server("--workers 1 --queue 2");
    int search = occupy_worker(server, 1);
    int queued[] = {wire_begin(server, short_search()), wire_begin(server, short_search())};
    await_metric(server, "tilewise_queue_depth", 2);

    int refused = wire_begin(server, short_search());
    assert_overloaded(wire_reply(refused), "queue is full");
    cr_assert_eq(wire_reply(wire_begin(server, forecast())).status, 200);

    close(search);
    cr_assert_eq(wire_reply(queued[0]).status, 200);
    cr_assert_eq(wire_reply(queued[1]).status, 200);
    wire_send(refused, short_search());
    cr_assert_eq(wire_reply(refused).status, 200);
    stop_server(server);
}

static const char *games(int count) {
    return post_text("/v1/tactics/simulate",
                     format_text("{'map':['........'],'games':%d,'time_limit_ms':30000,'units':["
                                 "{'id':1,'team':'player','x':0,'y':0,'move':1,'hp':40,%s},"
                                 "{'id':2,'team':'enemy','x':7,'y':0,'move':1,'hp':40,%s}]}",
                                 count, "'weapon':{'type':'axe','might':3,'hit':50}",
                                 "'weapon':{'type':'axe','might':3,'hit':50}"));
}

Test(load, a_small_request_is_answered_past_a_full_queue_unless_it_proves_costly) {
    struct test_server server = start_server("--workers 1 --queue 0");
    int search = occupy_worker(server, 1);
    const char *swap = post_text("/v1/swap-puzzle/count", "{'board':['AAB','ABA']}");
    assert_json(json_of(wire_reply(wire_begin(server, swap))), "{'swaps':1}");
    assert_json(json_of(wire_reply(wire_begin(server, games(1)))), "{'games':1,'complete':true}");
    assert_overloaded(wire_reply(wire_begin(server, games(100000))), "queue is full");
    close(search);
    stop_server(server);
}

Test(load, a_simulation_is_the_same_with_idle_workers_to_help) {
    struct test_server alone = start_server("--workers 1");
    struct test_server helped = start_server("--workers 4");
    struct http_reply expected = wire_reply(wire_begin(alone, games(3000)));
    assert_json(json_of(expected), "{'games':3000,'complete':true}");
    int wire = wire_begin(helped, games(3000));
    for (int i = 0; i < 5; i++) // each takes a helper away in the middle of a game
        cr_assert_eq(wire_reply(wire_begin(helped, short_search())).status, 200);
    cr_assert_str_eq(wire_reply(wire).body, expected.body);
    stop_server(alone);
    stop_server(helped);
}

Test(load, with_no_queue_an_idle_worker_still_takes_work) {
    struct test_server server = start_server("--workers 1 --queue 0");
    int wire = wire_open(server);
    for (int i = 0; i < 50; i++) {
        wire_send(wire, short_search());
        cr_assert_eq(wire_reply(wire).status, 200);
    }
    stop_server(server);
}

Test(load, time_in_the_queue_counts) {
    struct test_server server = start_server("--workers 1");
    int search = occupy_worker(server, 1);
    assert_overloaded(
        wire_reply(wire_begin(
            server,
            post_text("/v1/batch", format_text("%-33000s", "{'requests':[],'time_limit_ms':50}")))),
        "waiting its turn");
    cr_assert_not(wire_has_news(search));
    cr_assert_eq(read_metric(server, "tilewise_queue_depth"), 0);
    close(search);
    stop_server(server);
}

Test(load, a_search_ends_at_its_deadline_with_what_it_has) {
    struct test_server server = start_server("");
    int64_t start = clock_now();
    struct http_reply reply = wire_reply(wire_begin(server, long_search(500)));
    cr_assert_eq(reply.status, 200);
    cr_assert_geq(clock_now() - start, 400 * MILLISECOND);
    cr_assert(strstr(reply.body, "\"complete\":false") ||
              strstr(reply.body, "time_limit_exceeded"));
    stop_server(server);
}

Test(load, work_is_cancelled_when_its_client_leaves) {
    struct test_server server = start_server("--workers 1");
    int search = occupy_worker(server, 1);
    int queued = wire_begin(server, long_search(30000));
    await_metric(server, "tilewise_queue_depth", 1);
    close(queued);
    await_metric(server, "tilewise_queue_depth", 0);
    cr_assert_not(wire_has_news(search));
    close(search);
    await_metric(server, "tilewise_busy_workers", 0);
    await_metric(server, "tilewise_connections", 1);
    stop_server(server);
}

Test(load, a_search_whose_client_half_closes_is_cut_short_but_answered) {
    struct test_server server = start_server("");
    int search = occupy_worker(server, 1);
    shutdown(search, SHUT_WR);
    struct http_reply reply = wire_reply(search);
    cr_assert_eq(reply.status, 200);
    assert_json(json_at(json_of(reply), "/responses/150"), "{'status':503}");
    stop_server(server);
}

Test(load, each_of_many_clients_gets_its_own_answers) {
    enum { CLIENTS = 64, ROUNDS = 15 };
    struct test_server server = start_server("--workers 3");
    int wires[CLIENTS];
    for (int i = 0; i < CLIENTS; i++)
        wires[i] = wire_open(server);
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < CLIENTS; i++) {
            const char *enemies =
                format_text("{'grid':['.%s'],'time_limit_ms':30000}", repeated("G", "", i + round));
            const char *requests[] = {post_text("/v1/bomb/placement", enemies), short_search(),
                                      post_text("/v1/batch", "{"), health_check};
            wire_send(wires[i], requests[(i + round) % 4]);
        }
        for (int i = 0; i < CLIENTS; i++) {
            const char *replies[] = {format_text("{'best':{'kills':%d}}", i + round), "{'swaps':1}",
                                     "{'status':400}", "{'status':'ok'}"};
            assert_json(json_of(wire_reply(wires[i])), replies[(i + round) % 4]);
        }
    }
    stop_server(server);
}
