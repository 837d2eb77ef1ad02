// The example of every route, with memory running out at each point in turn. This program is linked
// with --wrap, which sends the product's allocations through the functions below.
#include "core/base/arena.h"
#include "tests/support/ask.h"

enum fault { NONE, SYSTEM_ONCE, SYSTEM_FOR_GOOD, ARENA_REFUSED, ARENA_AT_CAP };

static struct {
    enum fault fault;
    long countdown; // the allocation that takes it to -1 fails
    long live;
} trial;

static bool system_fails(void) {
    if (trial.fault == SYSTEM_ONCE)
        return trial.countdown-- == 0;
    return trial.fault == SYSTEM_FOR_GOOD && trial.countdown-- <= 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);
void *__real_arena_alloc(struct arena *arena, size_t size);

void *__wrap_realloc(void *memory, size_t size) {
    if (system_fails())
        return NULL;
    trial.live += !memory;
    return __real_realloc(memory, size);
}

void *__wrap_malloc(size_t size) {
    return __wrap_realloc(NULL, size);
}

void __wrap_free(void *memory) {
    trial.live -= memory != NULL;
    __real_free(memory);
}

// An arena seldom goes to the system, so its own callers are failed one by one as well.
void *__wrap_arena_alloc(struct arena *arena, size_t size) {
    if (trial.fault < ARENA_REFUSED || trial.countdown-- != 0)
        return __real_arena_alloc(arena, size);
    arena->hit_cap = trial.fault == ARENA_AT_CAP;
    return NULL;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static struct request example_for(const struct route *route) {
    const char *name = route->path + strlen("/v1/");
    if (route->kind == ROUTE_LOOKUP)
        return request_for(strchr(name, '{') ? "rules/gba" : name, "");
    char *file = format_text("%s.json", name);
    for (char *slash; (slash = strchr(file, '/'));)
        *slash = '-';
    struct request request =
        request_for(name, project_file(format_text("examples/requests/%s", file)));
    request.received += 3600 * SECOND; // the clock plays no part
    return request;
}

static bool says(struct reply reply, const char *words) {
    return reply.body && memmem(reply.body, reply.length, words, strlen(words));
}

// The reply must be the usual one, or own up to what happened. Nothing may be left allocated.
static void check(const struct request *request, enum fault fault, long countdown,
                  struct reply usual, const char *code) {
    trial.fault = fault;
    trial.countdown = countdown;
    trial.live = 0;
    struct reply reply = api_answer(request);
    trial.fault = NONE;
    long leaked = trial.live - (reply.body != NULL);

    json_t *json = json_loadb(reply.body, reply.length, JSON_REJECT_DUPLICATES, NULL);
    bool usual_reply = reply.body && reply.length == usual.length &&
                       memcmp(reply.body, usual.body, usual.length) == 0;
    bool partial = strcmp(code, "limit_exceeded") == 0 &&
                   (says(reply, "\"complete\":false") || says(reply, "\"optimal\":false") ||
                    says(reply, "\"exact\":false"));
    bool speechless = fault == SYSTEM_FOR_GOOD && reply.status == 500 && !reply.body;
    if (leaked != 0 || !(speechless || (json && (usual_reply || partial || says(reply, code)))))
        cr_assert_fail("%s, fault %d at %ld, memory %zu: leaked %ld, status %d, %.*s",
                       request->route->path, fault, countdown, test_limits.memory_bytes, leaked,
                       reply.status, (int)reply.length, reply.body);
    json_decref(json);
    free(reply.body);
}

// A search may allocate in a loop for a long time. After this many, the steps grow by a quarter.
enum { ONE_BY_ONE = 600 };

static void fail_each_allocation(enum fault fault, const char *code) {
    for (const struct route *route = routes; route < routes + route_count; route++) {
        if (route->kind != ROUTE_SOLVER && route->kind != ROUTE_LOOKUP)
            continue;
        struct request request = example_for(route);
        struct reply usual = api_answer(&request);
        cr_assert_eq(usual.status, 200, "%s", route->path);
        long failed = 0;
        for (;; failed += failed < ONE_BY_ONE ? 1 : failed / 4) {
            check(&request, fault, failed, usual, code);
            if (trial.countdown >= 0)
                break;
        }
        cr_assert(failed > 0 || route->kind == ROUTE_LOOKUP, "nothing failed in %s", route->path);
        free(usual.body);
    }
}

Test(allocations, the_system_refuses_one) {
    fail_each_allocation(SYSTEM_ONCE, "internal_error");
}

Test(allocations, the_system_refuses_all_from_one_on) {
    fail_each_allocation(SYSTEM_FOR_GOOD, "internal_error");
}

Test(allocations, the_arena_cannot_grow) {
    fail_each_allocation(ARENA_REFUSED, "internal_error");
}

Test(allocations, the_arena_is_at_its_cap) {
    fail_each_allocation(ARENA_AT_CAP, "limit_exceeded");
}

static void sweep(size_t *limit, size_t most) {
    for (const struct route *route = routes; route < routes + route_count; route++) {
        if (route->kind != ROUTE_SOLVER)
            continue;
        struct request request = example_for(route);
        test_limits = default_limits;
        struct reply usual = api_answer(&request);
        for (*limit = 1; *limit < most; *limit += 1 + *limit / 4)
            check(&request, NONE, 0, usual, "limit_exceeded");
        free(usual.body);
    }
}

Test(allocations, under_any_memory_cap) {
    sweep(&test_limits.memory_bytes, 4 << 20);
}

Test(allocations, under_any_reply_cap) {
    sweep(&test_limits.reply_bytes, 64 << 10);
}

Test(allocations, items_that_pass_the_reply_cap_do_not_fail_their_batch) {
    const char *item = "{'route':'/v1/bomb/placement','body':{'grid':['%s'],'%s':true}}";
    const char *items = format_text(
        "%s,%s,%s", format_text(item, ".", "heatmap"),
        format_text(item, repeated(".", "", 900), "heatmap"),
        format_text(item, ".", repeated("k", "", 900))); // short, long, and a long error
    const char *batch = double_quoted(format_text("{'requests':[%s]}", repeated(items, ",", 5)));
    struct request request = request_for("batch", batch);
    request.received += 3600 * SECOND;
    for (size_t cap = 4500; cap < 25000; cap += 97) {
        test_limits.reply_bytes = cap;
        struct reply reply = api_answer(&request);
        cr_assert(reply.status == 200 && reply.length <= cap, "at a cap of %zu", cap);
        json_t *responses = json_at(reply_json(reply), "/responses");
        cr_assert_eq(json_array_size(responses), 15);
        assert_json(json_at(responses, "/0"), "{'status':200}");
    }
}
