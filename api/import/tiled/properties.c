#include "api/import/tiled/properties.h"

static json_t *over_defaults(const struct tiled_classes *classes, json_t *given,
                             const char *class) {
    json_t *merged = json_deep_copy(class_defaults(classes, class));
    return merged && json_object_update_recursive(merged, given) == 0 ? merged : given;
}

static json_t *read_value(const struct tiled_classes *classes, struct element property,
                          const char *name) {
    const char *type = element_text(property, "type", "string");
    json_t *value = element_get(property, "value");
    if (strcmp(type, "class") == 0 && (!value || json_is_object(value)))
        return over_defaults(classes, value ? value : read_tiled_properties(classes, property),
                             element_text(property, "propertytype", ""));
    if (strcmp(type, "list") == 0) {
        json_t *list = json_array();
        for (int i = 0, count = element_count(property, "value"); i < count; i++)
            json_array_append(list, read_value(classes, element_item(property, "value", i), name));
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

json_t *read_tiled_properties(const struct tiled_classes *classes, struct element owner) {
    json_t *given = element_get(owner, "properties");
    if (json_is_object(given)) // JSON before Tiled 1.2
        return json_copy(given);
    json_t *properties = json_object();
    for (int i = 0, count = element_count(owner, "properties"); i < count; i++) {
        struct element property = element_item(owner, "properties", i);
        const char *name = element_text(property, "name", "");
        json_object_set_nocheck(properties, name, read_value(classes, property, name));
    }
    return properties;
}

const char *read_tiled_class(struct element owner, const char *fallback) {
    return element_text(owner, "class", element_text(owner, "type", fallback));
}

json_t *with_class_defaults(const struct tiled_classes *classes, struct element owner,
                            const char *class) {
    json_t *properties = read_tiled_properties(classes, owner);
    json_object_update_missing(properties, class_defaults(classes, class));
    return properties;
}

// Only those that a level uses are read. A class that holds itself is empty the second time.
json_t *class_defaults(const struct tiled_classes *classes, const char *class) {
    enum { DEEPEST = 16 };
    struct element type = classes->project;
    type.json = json_object_get(classes->types, class);
    if (!type.json || json_object_get(classes->defaults, class))
        return json_object_get(classes->defaults, class);
    struct tiled_classes inner = *classes;
    if (++inner.depth > DEEPEST)
        refuse_in(type, LIMIT_EXCEEDED, "nests classes deeper than the limit of %d.", DEEPEST);
    json_object_set_new_nocheck(classes->defaults, class, json_object());
    json_t *defaults = json_object();
    for (int i = 0, count = element_count(type, "members"); i < count; i++) {
        struct element member = element_item(type, "members", i);
        member.json = json_copy(member.json);
        json_object_set(member.json, "propertytype", element_get(member, "propertyType"));
        const char *name = element_text(member, "name", "");
        json_object_set_nocheck(defaults, name, read_value(&inner, member, name));
    }
    json_object_set_nocheck(classes->defaults, class, defaults);
    add_note_about(classes->notes, class,
                   new_text(element_work(type), "Classes take their defaults from \"%.200s\"",
                            type.document->path));
    return defaults;
}

struct tiled_classes read_tiled_classes(struct level_files *files, struct element map) {
    struct element project = open_tiled_project(files, map);
    struct tiled_classes classes = {project, files->notes, json_object(), json_object(), 0};
    for (int i = 0, count = element_count(project, "propertyTypes"); i < count; i++) {
        struct element type = element_item(project, "propertyTypes", i);
        if (element_count(type, "members") > 0 && element_text(type, "name", NULL))
            json_object_set_nocheck(classes.types, element_text(type, "name", ""), type.json);
    }
    return classes;
}
