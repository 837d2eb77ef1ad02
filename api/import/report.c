#include "api/import/report.h"

enum { DEEPEST_PROPERTY = 64 };

static void write_json(struct call *call, const char *key, json_t *json, int depth);

static void write_members(struct call *call, json_t *object, int depth) {
    const char *name;
    json_t *member;
    json_object_foreach (object, name, member) {
        write_key(&call->out, name);
        write_json(call, NULL, member, depth + 1);
    }
}

static void write_json(struct call *call, const char *key, json_t *json, int depth) {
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
            write_json(call, NULL, json_array_get(json, i), depth + 1);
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

// A name is letters, digits and _, so it needs no escapes, and there may be a million of them.
static void write_symbol(struct writer *out, const char *symbol, bool quoted) {
    size_t length = strlen(symbol);
    char *next = writer_start(out, NULL, length + 2);
    next[0] = next[length + 1] = '"';
    memcpy(next + quoted, symbol, length);
    out->length += length + (quoted ? 2 : 0);
}

static void write_map(struct writer *out, const struct imported_level *level, bool as_terrain) {
    const struct level_cell *cell = level->cells;
    begin_array(out, "map");
    for (int y = 0; y < level->box.height; y++) {
        work_spend(out->work, 8 * level->box.width);
        begin_array(out, NULL);
        for (int x = 0; x < level->box.width; x++, cell++)
            write_symbol(out, as_terrain ? cell->deciding->terrain : cell->naming->symbol,
                         as_terrain || !level->by_tile);
        end_array(out);
    }
    end_array(out);
}

// Where tiles of one name differ in a property, the first one's value stands.
static json_t *gather_names(const struct imported_level *level) {
    json_t *names = json_object();
    for (const struct level_tile *tile = &level->empty; tile; tile = tile->next) {
        if (tile->cells_named == 0)
            continue;
        if (!json_object_get(names, tile->symbol))
            json_object_set_new(names, tile->symbol,
                                json_pack("{s:i,s:{}}", "cells", 0, "properties"));
        json_t *entry = json_object_get(names, tile->symbol);
        json_t *cells = json_object_get(entry, "cells");
        json_integer_set(cells, json_integer_value(cells) + tile->cells_named);
        json_object_update_missing(json_object_get(entry, "properties"), tile->properties);
    }
    return names;
}

static void write_request(struct call *call, struct imported_level *level, json_t *request) {
    struct writer *out = &call->out;
    size_t start = out->length;
    begin_object(out, "request");
    write_members(call, request, 0);
    write_map(out, level, true);
    end_object(out);
    if (out->length - start > call->request->limits->body_bytes)
        NOTE(level,
             "The request is larger than the limit of %zu bytes for a body. Raise --max-body-mib "
             "to send it.",
             call->request->limits->body_bytes);
}

void write_imported_level(struct call *call, struct imported_level *level, json_t *request) {
    struct writer *out = &call->out;
    write_map(out, level, false);
    write_string(out, "grid", level->grid);
    write_json(call, "origin", json_pack("{s:i,s:i}", "x", level->box.left, "y", level->box.top),
               0);
    write_json(call, "names", gather_names(level), 0);
    write_json(call, "objects", level->objects, 0);
    write_json(call, "layers", level->layers, 0);
    write_json(call, "levels", level->levels, 0);
    write_request(call, level, request);
    begin_array(out, "notes");
    const char *note;
    json_t *json;
    json_object_foreach (level->notes, note, json)
        write_string(out, NULL, note);
    end_array(out);
}
