#include "api/import/level/level.h"

#include <math.h>

void begin_level(struct imported_level *level, struct work *work, bool by_tile) {
    *level = (struct imported_level){
        .work = work,
        .by_tile = by_tile,
        .grid = "square",
        .empty = {"empty", by_tile ? "0" : "empty", .meaning = {.terrain = json_object()}},
        .last_tile = &level->empty,
        .objects = json_array(),
        .property_sets = json_array(),
        .layers = json_array(),
        .levels = json_array(),
        .notes = json_object()};
}

void size_level(struct imported_level *level, struct box box) {
    level->box = box;
    level->cells = NEW_ARRAY(level->work, struct level_cell, box_area(box));
    for (int i = 0; i < box_area(box); i++) {
        level->cells[i] = (struct level_cell){&level->empty, &level->empty};
        work_spend(level->work, 2);
    }
}

const char *cell_name(struct element owner, const char *text) {
    if (strlen(text) > MAX_TEXT_BYTES)
        refuse_in(owner, LIMIT_EXCEEDED, "has a name longer than the limit of %d bytes.",
                  MAX_TEXT_BYTES);
    return text[0] ? snake_case(element_work(owner), text) : "unnamed";
}

struct level_tile *add_level_tile(struct imported_level *level, const struct tile_clues *clues) {
    const char *name = clues->label ? clues->label : clues->layer;
    struct level_tile *tile = NEW_ARRAY(level->work, struct level_tile, 1);
    *tile = (struct level_tile){name, name, clues->label != NULL, clues->properties,
                                .meaning = guess_meaning(level->work, clues)};
    level->last_tile = level->last_tile->next = tile;
    return tile;
}

void count_level_cells(struct imported_level *level) {
    for (int i = 0; i < box_area(level->box); i++) {
        level->cells[i].naming->cells_named++;
        level->cells[i].deciding->cells_decided++;
        work_spend(level->work, 2);
    }
}

// A point on the line between two cells is in the later one, whatever rounding has done to it.
static json_t *cell_index(double position, int origin) {
    return json_integer((json_int_t)floor(position + 1e-7) - origin);
}

void add_level_object(struct imported_level *level, struct level_object object) {
    json_t *properties = json_object();
    size_t i;
    json_t *set;
    json_array_foreach (object.property_sets, i, set)
        json_object_update_missing(properties, set);
    json_array_append(level->property_sets, object.property_sets);
    json_array_append_new(
        level->objects,
        json_pack("{s:s,s:s,s:s,s:o,s:o,s:O}", "layer", object.layer, "name", object.name, "class",
                  object.class, "x", cell_index(object.x, level->box.left), "y",
                  cell_index(object.y, level->box.top), "properties", properties));
}

void add_note(struct imported_level *level, const char *note) {
    json_object_set_nocheck(level->notes, note, json_true());
}

void note_offset(struct imported_level *level, const char *layer) {
    NOTE(level, "The layer \"%.64s\" is drawn with an offset. Its tiles stay in their own cells.",
         layer);
}
