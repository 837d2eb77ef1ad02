// A body for the route whose path is in $FUZZ_ROUTE, through its decoder, solver and writer.
#include "tests/fuzz/fuzz.h"

// The queue goes by a quick look at the body, which must never find less time than was asked for.
static void check_deadline(const struct request *request) {
    int64_t allowed = api_deadline(request) - request->received;
    json_t *body = json_loadb(request->body.bytes, request->body.length, 0, NULL);
    double asked = json_number_value(json_object_get(body, "time_limit_ms"));
    CHECK(asked > request->limits->time_limit_ms ||
          allowed >= (asked < 1 ? 1 : (int)asked) * MILLISECOND);
    json_decref(body);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *path = getenv("FUZZ_ROUTE");
    const char *name;
    const struct route *route = path ? find_route(path, &name) : NULL;
    CHECK(route && route->kind == ROUTE_SOLVER);
    struct request request = fuzz_request(route, data, size);
    check_deadline(&request);
    check_json_reply(api_answer(&request));
    return 0;
}
