#include "server/check/safe.h"

#include <stdlib.h>
#include <string.h>

#include "server/complain.h"

json_t *name_as_json(const char *name, size_t length) {
    char *masked = strndup(name, length);
    if (masked)
        mask_controls(masked);
    json_t *json = json_string(masked);
    free(masked);
    return json;
}

static json_t *safe_string(const char *text, bool for_html) {
    char *safe = malloc(strlen("&#00;") * strlen(text) + 1);
    if (!safe)
        return NULL;
    char *end = safe;
    for (; *text; text++) {
        if (for_html && strchr("<>&\"'", *text))
            end += snprintf(end, sizeof "&#00;", "&#%d;", *text);
        else
            *end++ = *text;
    }
    *end = '\0';
    mask_controls(safe);
    json_t *json = json_string(safe);
    free(safe);
    return json;
}

json_t *made_safe(json_t *json, bool for_html) {
    if (json_is_string(json))
        return safe_string(json_string_value(json), for_html);
    if (!json_is_array(json) && !json_is_object(json))
        return json_incref(json);
    json_t *copy = json_is_array(json) ? json_array() : json_object();
    for (size_t i = 0; i < json_array_size(json); i++)
        json_array_append_new(copy, made_safe(json_array_get(json, i), for_html));
    const char *key;
    json_t *value;
    json_object_foreach (json, key, value) {
        json_t *safe_key = safe_string(key, for_html);
        json_object_set_new(copy, json_string_value(safe_key), made_safe(value, for_html));
        json_decref(safe_key);
    }
    return copy;
}
