#include "api/tactics/catalog.h"

static const char *const shelf_keys[ENTRY_KINDS] = {"units", "weapons", "items"};
static const char *const entry_names[ENTRY_KINDS] = {"unit of the catalog", "weapon of the catalog",
                                                     "item of the catalog"};

static struct value find_entry(struct value name, const struct catalog *catalog,
                               enum entry_kind kind) {
    if (!catalog)
        refuse_at(name, INVALID_REQUEST, "%s",
                  unknown_name(&name.call->work, &(struct name_set){.kind = entry_names[kind]},
                               read_string(name)));
    const struct shelf *shelf = &catalog->shelves[kind];
    int index = read_known_name(name, &shelf->names);
    ASSERT(shelf->names.names);
    return member(&shelf->value, shelf->names.names[index]);
}

static void check_ancestry(struct value entry, const struct catalog *catalog,
                           enum entry_kind kind) {
    const json_t *line[MAX_CATALOG_DEPTH];
    for (int depth = 0;; depth++) {
        line[depth] = open_object(entry).value.json;
        struct value like = member(&entry, "like");
        if (!like.json)
            return;
        struct value base = find_entry(like, catalog, kind);
        for (int i = 0; i <= depth; i++)
            if (line[i] == base.json)
                refuse_at(like, INVALID_REQUEST,
                          "\"%s\" is like itself: entries cannot be like each other in a circle.",
                          base.key);
        if (depth + 1 == MAX_CATALOG_DEPTH)
            refuse_at(like, LIMIT_EXCEEDED,
                      "The limit is %d entries in a line, each like the next.", MAX_CATALOG_DEPTH);
        entry = base;
    }
}

static void list_entries(struct shelf *shelf) {
    for (struct members all = members_of(&shelf->value); next_member(&all);) {
        if (strlen(all.value.key) > MAX_TEXT_BYTES)
            refuse_at(all.value, LIMIT_EXCEEDED, "The name is longer than the limit of %d bytes.",
                      MAX_TEXT_BYTES);
        if (shelf->names.count == MAX_CATALOG_ENTRIES)
            refuse_at(shelf->value, LIMIT_EXCEEDED, "There are more entries than the limit of %d.",
                      MAX_CATALOG_ENTRIES);
        if (find_name(&shelf->names, all.value.key) >= 0)
            refuse_given_twice(all.value);
        add_name(&all.value.call->work, &shelf->names, all.value.key);
    }
}

const struct catalog *read_catalog(struct value value) {
    if (!value.json)
        return NULL;
    struct catalog *catalog = NEW_ARRAY(&value.call->work, struct catalog, 1);
    catalog->value = value;
    struct object object = open_object(value);
    for (enum entry_kind kind = 0; kind < ENTRY_KINDS; kind++) {
        field(&object, shelf_keys[kind]);
        catalog->shelves[kind] =
            (struct shelf){member(&catalog->value, shelf_keys[kind]), {.kind = entry_names[kind]}};
    }
    close_object(&object);
    for (enum entry_kind kind = 0; kind < ENTRY_KINDS; kind++) {
        list_entries(&catalog->shelves[kind]);
        for (struct members all = members_of(&catalog->shelves[kind].value); next_member(&all);)
            check_ancestry(all.value, catalog, kind);
    }
    return catalog;
}

void open_with_base(struct object *object, struct value value, const struct catalog *catalog,
                    enum entry_kind kind) {
    if (kind != UNIT_ENTRY && json_is_string(value.json)) {
        open_with_base(object, find_entry(value, catalog, kind), catalog, kind);
        return;
    }
    *object = open_object(value);
    struct value like = field(object, "like");
    if (like.json) {
        object->base = NEW_ARRAY(&value.call->work, struct object, 1);
        open_with_base(object->base, find_entry(like, catalog, kind), catalog, kind);
    }
}

const struct object *layer_with(const struct object *object, const char *key,
                                const char *other_key) {
    for (const struct object *layer = object; layer && object->base; layer = layer->base)
        if (member(&layer->value, key).json || member(&layer->value, other_key).json)
            return layer;
    return object;
}
