#include "api/json/echo.h"

// jansson's printer takes several times as long, so it gets only what the writer cannot say.
static void echo_exactly(struct writer *out, const char *key, const json_t *json) {
    size_t size = json_dumpb(json, NULL, 0, JSON_ENCODE_ANY);
    json_dumpb(json, writer_start(out, key, size), size, JSON_ENCODE_ANY);
    out->length += size;
}

void echo_value(struct writer *out, const char *key, json_t *json) {
    if (json_is_object(json)) {
        begin_object(out, key);
        echo_members(out, json, (const char *[]){NULL});
        end_object(out);
    } else if (json_is_array(json)) {
        begin_array(out, key);
        for (size_t i = 0; i < json_array_size(json); i++)
            echo_value(out, NULL, json_array_get(json, i));
        end_array(out);
    } else if (json_is_integer(json)) {
        write_int(out, key, json_integer_value(json));
    } else if (json_is_string(json) &&
               strlen(json_string_value(json)) == json_string_length(json)) {
        write_string(out, key, json_string_value(json));
    } else if (json_is_boolean(json)) {
        write_bool(out, key, json_is_true(json));
    } else {
        echo_exactly(out, key, json);
    }
}

void echo_members(struct writer *out, json_t *object, const char *const *except) {
    for (void *member = json_object_iter(object); member;
         member = json_object_iter_next(object, member)) {
        const char *key = json_object_iter_key(member);
        const char *const *skipped = except;
        while (*skipped && (**skipped != *key || strcmp(*skipped, key) != 0))
            skipped++;
        if (!*skipped) {
            write_key(out, key);
            echo_value(out, NULL, json_object_iter_value(member));
        }
    }
}
