#include "tests/support/json.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Holds on to all that is handed out, so that tests need free nothing and leaks are the product's.
static void **kept;
static size_t kept_count;

static void *keep(void *memory) {
    if ((kept_count & (kept_count - 1)) == 0)
        kept = reallocarray(kept, kept_count ? 2 * kept_count : 1, sizeof *kept);
    if (!kept || !memory)
        abort();
    return kept[kept_count++] = memory;
}

char *format_text(const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return keep(length < 0 ? NULL : text);
}

char *double_quoted(const char *text) {
    char *copy = keep(strdup(text));
    for (char *next = copy; *next; next++)
        if (*next == '\'')
            *next = '"';
    return copy;
}

char *repeated(const char *piece, const char *separator, int count) {
    char *text = keep(calloc(1, (strlen(piece) + strlen(separator)) * (size_t)count + 1));
    char *next = text;
    for (int i = 0; i < count; i++)
        next = stpcpy(stpcpy(next, i ? separator : ""), piece);
    return text;
}

char *project_file(const char *path) {
    FILE *file = fopen(format_text("%s/%s", PROJECT_ROOT, path), "rbe");
    cr_assert(file, "cannot open %s", path);
    char *text = NULL;
    size_t size = 0;
    cr_assert(getdelim(&text, &size, '\0', file) > 0, "%s is empty", path);
    (void)fclose(file);
    return keep(text);
}

json_t *keep_json(json_t *json) {
    return keep(json);
}

json_t *parse_text(const char *text, size_t length) {
    json_error_t error;
    json_t *json = json_loadb(text, length, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &error);
    if (!json)
        cr_assert_fail("%s in %.*s", error.text, (int)(length < 500 ? length : 500), text);
    return keep(json);
}

char *json_text(const json_t *json) {
    return json ? keep(json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY)) : "nothing";
}

json_t *json_at(json_t *json, const char *pointer) {
    while (json && *pointer++ == '/') {
        size_t length = strcspn(pointer, "/");
        json = json_is_array(json)
                   ? json_array_get(json, strtoul(pointer, NULL, 10))
                   : json_object_get(json, format_text("%.*s", (int)length, pointer));
        pointer += length;
    }
    return json;
}

bool json_matches(json_t *got, json_t *wanted) {
    json_t *value;
    if (json_is_number(got) && json_is_number(wanted))
        return fabs(json_number_value(got) - json_number_value(wanted)) <= 1e-9;
    if (json_is_object(got) && json_is_object(wanted)) {
        const char *key;
        json_object_foreach (wanted, key, value)
            if (!json_matches(json_object_get(got, key), value))
                return false;
        return true;
    }
    if (json_is_array(got) && json_is_array(wanted)) {
        size_t index;
        json_array_foreach (wanted, index, value)
            if (!json_matches(json_array_get(got, index), value))
                return false;
        return json_array_size(got) == json_array_size(wanted);
    }
    return json_equal(got, wanted);
}

bool json_has(json_t *got, const char *wanted) {
    return json_matches(got, parse_text(double_quoted(wanted), strlen(wanted)));
}
