// JSON in tests. Literals are written with single quotes, which stand for double ones.
// What these functions return lasts until the test ends.
#pragma once

#include <criterion/criterion.h>
#include <jansson.h>

__attribute__((format(printf, 1, 2))) char *format_text(const char *format, ...);

// The text with each ' turned into ".
char *double_quoted(const char *text);

// `count` copies of a piece, with a separator between them.
char *repeated(const char *piece, const char *separator, int count);

// A file of the project, by its path from the root.
char *project_file(const char *path);

json_t *parse_text(const char *text, size_t length);
json_t *keep_json(json_t *json);
char *json_text(const json_t *json);

// The value at a JSON Pointer, or NULL.
json_t *json_at(json_t *json, const char *pointer);

// Objects may have more fields than wanted, arrays may not, and numbers are equal within 1e-9.
bool json_matches(json_t *got, json_t *wanted);

bool json_has(json_t *got, const char *wanted);

#define assert_json(got, wanted)                                                                   \
    do {                                                                                           \
        json_t *actual = (got);                                                                    \
        const char *expected = (wanted);                                                           \
        if (!json_has(actual, expected))                                                           \
            cr_assert_fail("wanted %s\n   got %.2000s", expected, json_text(actual));              \
    } while (0)
