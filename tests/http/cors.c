#include "tests/support/server.h"

static const char allow_origin[] = "Access-Control-Allow-Origin";

static struct http_reply call_from(struct test_server server, const char *origin,
                                   const char *method, const char *path) {
    return http_call(server, method, path, NULL, format_text("Origin: %s", origin));
}

Test(cors, any_origin_may_read_answers_and_errors) {
    struct test_server server = start_server("");
    const char *paths[] = {"/v1/limits", "/nowhere", "/v1/batch"};
    for (int i = 0; i < 6; i++) {
        struct http_reply reply =
            call_from(server, "https://game.example", i % 2 ? "GET" : "POST", paths[i / 2]);
        cr_assert_str_eq(header_of(reply, allow_origin), "*");
        cr_assert_str_eq(header_of(reply, "Access-Control-Expose-Headers"),
                         "X-Request-Id, Retry-After");
    }
    stop_server(server);
}

Test(cors, a_preflight_passes_even_where_the_request_will_fail) {
    struct test_server server = start_server("");
    const char *paths[] = {"/v1/batch", "/nowhere"};
    for (int i = 0; i < 2; i++) {
        struct http_reply reply = call_from(server, "https://game.example", "OPTIONS", paths[i]);
        cr_assert_eq(reply.status, 204);
        cr_assert_str_eq(header_of(reply, allow_origin), "*");
        cr_assert(strstr(header_of(reply, "Access-Control-Allow-Methods"), "POST"));
        cr_assert(strstr(header_of(reply, "Access-Control-Allow-Headers"), "Content-Type"));
    }
    stop_server(server);
}

Test(cors, the_flag_narrows_it_to_whole_origins) {
    struct test_server server =
        start_server("--cors-origin 'https://A.example/, http://b.example:3000'");
    const char *origins[] = {"https://a.example", "http://b.example:3000", // these two are listed
                             "http://a.example",  "https://a.example.org",
                             "http://b.example",  "null"};
    for (int i = 0; i < 12; i++) {
        const char *origin = origins[i / 2];
        struct http_reply reply = call_from(server, origin, i % 2 ? "OPTIONS" : "GET", "/healthz");
        cr_assert_str_eq(header_of(reply, "Vary"), "Origin");
        if (i / 2 < 2)
            cr_assert_str_eq(header_of(reply, allow_origin), origin);
        else
            cr_assert_null(header_of(reply, allow_origin), "%s", origin);
    }
    stop_server(server);
}
