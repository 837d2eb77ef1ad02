#include "api/import/tiled/properties.h"

static json_t *read_value(struct element property, const char *name) {
    const char *type = element_text(property, "type", "string");
    json_t *value = element_get(property, "value");
    if (!value && strcmp(type, "class") == 0)
        return read_tiled_properties(property);
    if (strcmp(type, "list") == 0) {
        json_t *list = json_array();
        for (int i = 0, count = element_count(property, "value"); i < count; i++)
            json_array_append(list, read_value(element_item(property, "value", i), name));
        return list;
    }
    bool is_flag = strcmp(type, "bool") == 0;
    if (!is_flag && !is_one_of(type, "int float object"))
        return value ? value : json_string("");
    if (!value)
        return is_flag ? json_false() : json_integer(0);
    value = typed_value(value);
    // JSON has no number for these, so they stay text.
    if (!is_flag && json_is_string(value) && is_one_of(json_string_value(value), "inf nan"))
        return value;
    if (!json_is_number(value) && !(is_flag && json_is_boolean(value)))
        refuse_in(property, INVALID_REQUEST, "has a property \"%.64s\" whose value is no %s.", name,
                  type);
    return is_flag ? json_boolean(json_is_true(value) || json_number_value(value) != 0) : value;
}

json_t *read_tiled_properties(struct element owner) {
    json_t *given = element_get(owner, "properties");
    if (json_is_object(given)) // JSON before Tiled 1.2
        return json_copy(given);
    json_t *properties = json_object();
    for (int i = 0, count = element_count(owner, "properties"); i < count; i++) {
        struct element property = element_item(owner, "properties", i);
        const char *name = element_text(property, "name", "");
        json_object_set_nocheck(properties, name, read_value(property, name));
    }
    return properties;
}

const char *read_tiled_class(struct element owner, const char *fallback) {
    return element_text(owner, "class", element_text(owner, "type", fallback));
}
