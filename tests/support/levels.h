// Level files for tests, written with ' for ".
#pragma once

#include "tests/support/ask.h"

// The reply of map/import. `fields` are the request's others, such as "'by':'tile'", or "".
json_t *import_text(const char *file, const char *fields);

// The text as a JSON string, to go into `fields`.
const char *quoted_file(const char *text);

// A map of 16-pixel square cells.
const char *tmx_map(int width, int height, const char *contents);

// With as many columns as the ids have before their first line end.
const char *tmx_layer(const char *name, const char *ids);

// Ids as Tiled saves them in base64. `compression` is "", "zlib", "gzip" or "zstd".
const char *packed_ids(const uint32_t *ids, int count, const char *compression);

// The request's map with # for what is barred and . for the rest, and a line end between rows.
const char *drawn_walls(json_t *reply);

#define assert_note(reply, words)                                                                  \
    do {                                                                                           \
        const char *notes = json_text(json_at(reply, "/notes"));                                   \
        cr_assert(strstr(notes, words), "no \"%s\" in %s", words, notes);                          \
    } while (0)
