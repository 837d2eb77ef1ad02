// libtilewise inside a host that has its own jansson, threads, locale and arithmetic.
#include <fenv.h>
#include <locale.h>
#include <pthread.h>
#include <stdint.h>
#include <string.h>
#include <tilewise.h>
#include <unistd.h>

#include "tests/library/failing_malloc.h"
#include "tests/support/json.h"

// Names that the library also has inside.
int field, item, routes;

static const char BOMB[] = "{\"grid\":[\"G.G\"],\"radius\":1.0}";

static json_t *call_with(const char *route, const char *body, size_t memory, const int *cancel) {
    char *reply;
    int status = tilewise_call_with(route, body, strlen(body), &reply, memory, cancel);
    json_t *json = parse_text(reply, strlen(reply));
    tilewise_free(reply);
    if (status != 200)
        assert_json(json, format_text("{'status':%d}", status));
    return json;
}

static json_t *call(const char *route, const char *body) {
    return call_with(route, body, 0, NULL);
}

Test(library, a_route_is_named_with_or_without_its_prefix) {
    assert_json(call("bomb/placement", BOMB), "{'best':{'kills':2}}");
    assert_json(call("/v1/bomb/placement", BOMB), "{'best':{'kills':2}}");
    assert_json(call("v1/limits", ""), "{'memory_bytes':536870912}");
    assert_json(call("../healthz", ""), "{'status':404}");
    assert_json(call(repeated("x", "", 5000), BOMB), "{'status':404}");
    assert_json(call(format_text("rules/%s", repeated("x", "", 5000)), ""), "{'status':404}");
}

Test(library, only_the_given_length_is_read_and_null_is_empty) {
    char *reply;
    char *longer = format_text("%s and more", BOMB);
    cr_assert_eq(tilewise_call("bomb/placement", longer, strlen(BOMB), &reply), 200);
    tilewise_free(reply);
    cr_assert_eq(tilewise_call("bomb/placement", NULL, 9, &reply), 400);
    tilewise_free(reply);
    cr_assert_eq(tilewise_call(NULL, NULL, 0, &reply), 404);
    tilewise_free(reply);
    tilewise_free(NULL);
}

Test(library, memory_is_capped_for_one_call) {
    char *body = format_text("{\"grid\":[%s]}", repeated("[0,0,0,0,0,0,0,0]", ",", 1000));
    assert_json(call_with("bomb/placement", body, 100000, NULL),
                "{'detail':'The request needs more memory than the limit of 100000 bytes.'}");
    assert_json(call_with("bomb/placement", BOMB, SIZE_MAX, NULL), "{'best':{'kills':2}}");
    assert_json(call_with("limits", "", 100000, NULL), "{'memory_bytes':100000}");
}

Test(library, there_is_a_reply_wherever_memory_runs_out) {
    int status = 0;
    for (long allowed = 0; status != 200; allowed++) {
        char *reply;
        allocations_left = allowed;
        status = tilewise_call("bomb/placement", BOMB, strlen(BOMB), &reply);
        allocations_left = -1;
        cr_assert(allowed > 0 || status == 500);
        assert_json(parse_text(reply, strlen(reply)),
                    status == 200 ? "{'best':{'kills':2}}" : "{'code':'internal_error'}");
        tilewise_free(reply);
    }
}

static void *cancel_soon(void *flag) {
    usleep(50000);
    tilewise_cancel(flag);
    return NULL;
}

Test(library, another_thread_cancels_and_a_partial_answer_is_kept, .timeout = 25) {
    json_t *battle = json_loads(project_file("examples/requests/tactics-simulate.json"), 0, NULL);
    json_object_set_new(keep_json(battle), "games", json_integer(100000));
    json_object_set_new(battle, "time_limit_ms", json_integer(30000));
    int flag = 0;
    pthread_t thread;
    pthread_create(&thread, NULL, cancel_soon, &flag);
    assert_json(call_with("tactics/simulate", json_text(battle), 0, &flag), "{'complete':false}");
    pthread_join(thread, NULL);
}

Test(library, a_cancelled_call_with_no_partial_answer_is_a_503) {
    char *row = format_text("\"%s\"", repeated(".G", "", 250));
    char *body = format_text("{\"grid\":[%s]}", repeated(row, ",", 500));
    int flag = 0;
    assert_json(call_with("bomb/placement", body, 0, &flag), "{'candidates':125000}");
    tilewise_cancel(&flag);
    assert_json(call_with("bomb/placement", body, 0, &flag), "{'status':503,'code':'cancelled'}");
}

static int host_allocations;

static void *host_allocate(size_t size) {
    host_allocations++;
    return malloc(size);
}

Test(library, the_jansson_of_the_host_is_left_alone) {
    json_malloc_t allocate;
    json_free_t release;
    assert_json(call("bomb/placement", BOMB), "{'best':{'kills':2}}");
    json_get_alloc_funcs(&allocate, &release);
    cr_assert(release == free);

    json_set_alloc_funcs(host_allocate, free);
    char *reply;
    cr_assert_eq(tilewise_call("bomb/placement", BOMB, strlen(BOMB), &reply), 200);
    cr_assert_eq(host_allocations, 0);
    parse_text(reply, strlen(reply));
    cr_assert_gt(host_allocations, 0);
    tilewise_free(reply);
}

Test(library, the_arithmetic_of_the_host_changes_no_reply_and_is_kept) {
    const char *body = project_file("examples/requests/tactics-threat-map.json");
    char *usual, *reply;
    tilewise_call("tactics/threat-map", body, strlen(body), &usual);
    fesetround(FE_DOWNWARD);
    feenableexcept(FE_ALL_EXCEPT);
    tilewise_call("tactics/threat-map", body, strlen(body), &reply);
    int traps = fedisableexcept(FE_ALL_EXCEPT);
    cr_assert(traps != 0 && fegetround() == FE_DOWNWARD);
    cr_assert_str_eq(reply, usual);
    tilewise_free(usual);
    tilewise_free(reply);
}

// localeconv's one buffer would take the decimal point of whichever thread called it last.
Test(library, the_number_format_of_the_host_is_not_overwritten) {
    struct lconv *format = localeconv();
    format->decimal_point = ",";
    char *reply;
    cr_assert_eq(tilewise_call("bomb/placement", BOMB, strlen(BOMB), &reply), 200);
    cr_assert_str_eq(format->decimal_point, ",");
    tilewise_free(reply);
}
