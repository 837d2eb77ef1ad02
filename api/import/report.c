#include "api/import/report.h"

#include "api/import/file/write.h"
#include "api/import/summary.h"
#include "api/tactics/rules/names.h"

// A name is letters, digits and _, so it needs no escapes, and there may be a million of them.
static void write_symbol(struct writer *out, const char *symbol, bool quoted) {
    size_t length = strlen(symbol);
    char *next = writer_start(out, NULL, length + 2);
    next[0] = next[length + 1] = '"';
    memcpy(next + quoted, symbol, length);
    out->length += length + (quoted ? 2 : 0);
}

static void write_names(struct writer *out, const struct imported_level *level) {
    const struct level_cell *cell = level->cells;
    begin_array(out, "map");
    for (int y = 0; y < level->box.height; y++) {
        work_spend(out->work, 8 * level->box.width);
        begin_array(out, NULL);
        for (int x = 0; x < level->box.width; x++, cell++)
            write_symbol(out, cell->naming->symbol, !level->by_tile);
        end_array(out);
    }
    end_array(out);
}

static void write_terrain(struct writer *out, const struct board *board) {
    begin_array(out, "map");
    for (int y = 0; y < board->box.height; y++) {
        work_spend(out->work, 8 * board->box.width);
        begin_array(out, NULL);
        for (int x = 0; x < board->box.width; x++) {
            const struct level_tile *tile = board_tile(board, (struct cell){x, y});
            if (tile->meaning.known) // as `with` spells it
                write_string(out, NULL, tile->terrain);
            else
                write_symbol(out, tile->terrain, true);
        }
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

static void write_request(struct call *call, const struct board *board, json_t *request) {
    struct writer *out = &call->out;
    size_t start = out->length;
    begin_object(out, "request");
    write_json_members(call, request);
    write_terrain(out, board);
    end_object(out);
    if (out->length - start > call->request->limits->body_bytes)
        add_note(board->level->notes,
                 "The request is larger than the limit of %zu bytes for a body. Raise "
                 "--max-body-mib to send it.",
                 call->request->limits->body_bytes);
}

void write_imported_level(struct call *call, const struct board *board, json_t *request) {
    struct writer *out = &call->out;
    const struct imported_level *level = board->level;
    struct notes *warnings = new_notes(&call->work);
    write_json(call, "summary", sum_up_level(call, board, request, warnings));
    write_names(out, level);
    write_string(out, "grid", grid_names[level->grid]);
    write_json(call, "origin", json_pack("{s:i,s:i}", "x", level->box.left, "y", level->box.top));
    write_json(call, "names", gather_names(level));
    write_json(call, "objects", level->objects);
    write_json(call, "layers", layer_names(level));
    write_json(call, "levels", level->levels);
    write_request(call, board, request);
    write_json(call, "notes", list_notes_after(warnings, level->notes));
}
