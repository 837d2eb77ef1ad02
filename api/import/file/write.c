#include "api/import/file/write.h"

enum { DEEPEST_PROPERTY = 64 };

static void write_nested(struct call *call, const char *key, json_t *json, int depth);

static void write_members(struct call *call, json_t *object, int depth) {
    const char *name;
    json_t *member;
    json_object_foreach (object, name, member) {
        write_key(&call->out, name);
        write_nested(call, NULL, member, depth + 1);
    }
}

static void write_nested(struct call *call, const char *key, json_t *json, int depth) {
    struct writer *out = &call->out;
    work_spend(out->work, 8);
    if (depth > DEEPEST_PROPERTY)
        refuse(call, LIMIT_EXCEEDED, "A property nests deeper than the limit of %d.",
               DEEPEST_PROPERTY);
    if (json_is_object(json)) {
        begin_object(out, key);
        write_members(call, json, depth);
        end_object(out);
    } else if (json_is_array(json)) {
        begin_array(out, key);
        for (size_t i = 0; i < json_array_size(json); i++)
            write_nested(call, NULL, json_array_get(json, i), depth + 1);
        end_array(out);
    } else if (json_is_integer(json)) {
        write_int(out, key, json_integer_value(json));
    } else if (json_is_real(json)) {
        write_real(out, key, json_real_value(json));
    } else if (json_is_boolean(json)) {
        write_bool(out, key, json_is_true(json));
    } else {
        write_string(out, key, json_string_value(json));
    }
}

void write_json(struct call *call, const char *key, json_t *json) {
    write_nested(call, key, json, 0);
}

void write_json_members(struct call *call, json_t *object) {
    write_members(call, object, 0);
}
