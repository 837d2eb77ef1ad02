// Stands for api/import/ and utf8proc, in a build that leaves them out.
#include "api/endpoints.h"

// From jansson's utf.h. The library compiles its own copy of jansson, so it can link this.
const char *utf8_iterate(const char *buffer, size_t size, int32_t *point);

size_t utf8_decode(struct text text, int32_t *point) {
    const char *next = utf8_iterate(text.bytes, text.length, point);
    return next ? (size_t)(next - text.bytes) : 0;
}

void solve_map_import(struct call *call, struct object *body) {
    (void)body;
    refuse(
        call, NOT_FOUND,
        "This build leaves out map/import. Convert the level beforehand with `tilewise import`.");
}
