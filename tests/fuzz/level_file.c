// A level file as it was saved. The files that it refers to follow it, each after a form feed, and
// are handed out in turn.
#include "api/import/import.h"
#include "tests/fuzz/fuzz.h"

static struct text take_file(struct text *rest) {
    const char *end = rest->length ? memchr(rest->bytes, '\f', rest->length) : NULL;
    struct text file = {rest->bytes, end ? (size_t)(end - rest->bytes) : rest->length};
    *rest = text_after(*rest, file.length + (end != NULL));
    return file;
}

static const char *read_next(void *rest, const char *path, struct text *text) {
    CHECK(strncmp(path, "//", 2) != 0);
    *text = take_file(rest);
    return text->length ? NULL : no_such_file;
}

// Whatever the file, each cell of the request must have terrain that the rules know.
static void check_request(struct reply reply) {
    json_t *json = json_loadb(reply.body, reply.length, 0, NULL);
    json_t *request = json_object_get(json, "request");
    json_t *terrain = json_object_get(json_object_get(request, "rules"), "terrain");
    CHECK(json_array_size(json_object_get(request, "map")) > 0);
    size_t x;
    size_t y;
    json_t *row;
    json_t *cell;
    json_array_foreach (json_object_get(request, "map"), y, row)
        json_array_foreach (row, x, cell)
            CHECK(json_object_get(terrain, json_string_value(cell)) ||
                  is_one_of(json_string_value(cell), "plain forest mountain river wall"));
    json_decref(json);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct request request = fuzz_request(NULL, data, size);
    struct text rest = request.body;
    request.body = take_file(&rest);
    struct reply reply =
        import_saved_file(&request, NULL, &(struct file_source){read_next, NULL, &rest});
    if (reply.status == 200)
        check_request(reply);
    check_json_reply(reply);
    return 0;
}
