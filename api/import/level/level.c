#include "api/import/level/level.h"

#include <math.h>

// Only `with` can say what an empty cell is, before it is known what the other cells are.
static struct meaning meaning_of_empty(const struct game_facts *game) {
    struct piece piece = {&(struct level_layer){.name = ""}, .evidence.names[LABEL] = "empty"};
    struct meaning meaning = guess_meaning(game, &piece, "empty");
    return meaning.why && !meaning.is_stated ? (struct meaning){.terrain = json_object()} : meaning;
}

void begin_level(struct imported_level *level, const struct game_facts *game, struct notes *notes,
                 bool by_tile) {
    *level = (struct imported_level){
        .work = game->work,
        .game = game,
        .notes = notes,
        .by_tile = by_tile,
        .objects = json_array(),
        .levels = json_array(),
        .places = json_object(),
        .empty = {"empty", by_tile ? "0" : "empty", .meaning = meaning_of_empty(game)},
        .last_tile = &level->empty,
        .end_of_layers = &level->layers,
        .end_of_units = &level->units};
}

void size_level(struct imported_level *level, struct box box) {
    level->box = box;
    level->cells = NEW_ARRAY(level->work, struct level_cell, box_area(box));
    for (int i = 0; i < box_area(box); i++) {
        level->cells[i] = (struct level_cell){&level->empty, &level->empty};
        work_spend(level->work, 2);
    }
}

struct level_layer *add_level_layer(struct imported_level *level, struct level_layer layer) {
    struct level_layer *added = NEW_ARRAY(level->work, struct level_layer, 1);
    *added = layer;
    *level->end_of_layers = added;
    level->end_of_layers = &added->next;
    return added;
}

bool counts_when_hidden(struct imported_level *level, const struct level_layer *layer) {
    bool counts = stated_meaning(level->game, OF_LAYERS, layer->name) ||
                  layer_sense(level->work, hidden_layer_clues, layer) == BARRIER;
    add_note(level->notes, "The layer \"%.64s\" is hidden, %s", layer->name,
             counts ? "but counts in the request."
                    : "so it is left out. Name it in \"layers\" to use it.");
    return counts;
}

json_t *layer_names(const struct imported_level *level) {
    json_t *names = json_array();
    for (const struct level_layer *layer = level->layers; layer; layer = layer->next)
        json_array_append_new(names, json_string_nocheck(layer->name));
    return names;
}

static const char *name_of(struct work *work, const struct piece *piece) {
    const char *label = piece->number ? piece->number : piece_label(piece);
    const char *name = snake_case(work, label ? label : piece->layer->name);
    return name[0] ? name : "unnamed";
}

static struct level_tile *add_meant_tile(struct imported_level *level, struct element owner,
                                         const struct piece *piece, struct meaning meaning) {
    const char *name = name_of(level->work, piece);
    if (strlen(name) > MAX_TEXT_BYTES)
        refuse_in(owner, LIMIT_EXCEEDED, "has a name longer than the limit of %d bytes.",
                  MAX_TEXT_BYTES);
    struct level_tile *tile = NEW_ARRAY(level->work, struct level_tile, 1);
    *tile = (struct level_tile){name,
                                name,
                                piece_label(piece) || piece->number,
                                piece->properties,
                                piece->layer,
                                .meaning = meaning};
    level->last_tile = level->last_tile->next = tile;
    return tile;
}

struct level_tile *add_level_tile(struct imported_level *level, struct element owner,
                                  const struct piece *piece) {
    struct level_tile *tile = add_meant_tile(
        level, owner, piece, guess_meaning(level->game, piece, name_of(level->work, piece)));
    tile->role = guess_role(level->game, piece, false);
    // A unit that is painted among the tiles stands on what lies below it, or else on open ground.
    if (tile->role.sense != NO_SENSE)
        tile->meaning = (struct meaning){.terrain = json_object(), .sense = FILLER};
    return tile;
}

// Past the limit, one more is enough to have the request refused.
static void add_unit(struct imported_level *level, struct level_unit unit) {
    if (level->unit_count++ > MAX_UNITS && unit.role.sense != STATED)
        return;
    struct level_unit *added = NEW_ARRAY(level->work, struct level_unit, 1);
    *added = unit;
    *level->end_of_units = added;
    level->end_of_units = &added->next;
}

void stack_terrain(struct imported_level *level, int index, struct level_tile *tile) {
    struct level_cell *cell = &level->cells[index];
    tile->is_stacked = true;
    if (tile->role.sense != NO_SENSE && level->unit_count <= MAX_UNITS)
        add_unit(level,
                 (struct level_unit){tile->layer, "", tile->name, index % level->box.width,
                                     index / level->box.width, json_pack("[O*]", tile->properties),
                                     .role = tile->role});
    if (tile->meaning.sense == FILLER)
        return;
    if (cell->deciding != &level->empty &&
        !decides_over(&tile->meaning, &cell->deciding->meaning)) {
        tile->overruled = true;
        return;
    }
    if (cell->deciding != &level->empty && cell->deciding->meaning.is_barred &&
        !tile->meaning.is_barred)
        tile->opened = cell->deciding;
    cell->deciding = tile;
}

void count_level_cells(struct imported_level *level) {
    for (int i = 0; i < box_area(level->box); i++) {
        level->cells[i].naming->cells_named++;
        level->cells[i].deciding->cells_decided++;
        work_spend(level->work, 2);
    }
    for (const struct level_tile *tile = level->empty.next; tile; tile = tile->next)
        tile->layer->is_used |=
            tile->cells_decided > 0 || (tile->is_stacked && tile->meaning.is_barred);
}

// A point on the line between two cells is in the later one, whatever rounding has done to it.
static int64_t cell_index(double position, int origin) {
    return (int64_t)fmax(-1e15, fmin(1e15, floor(position + 1e-7))) - origin;
}

struct level_tile *add_level_object(struct imported_level *level, struct element owner,
                                    struct level_object object) {
    struct piece *piece = &object.piece;
    const char *const *names = piece->evidence.names;
    struct level_unit unit = {piece->layer,
                              names[NAME] ? names[NAME] : "",
                              names[CLASS] ? names[CLASS] : "",
                              cell_index(object.x, level->box.left),
                              cell_index(object.y, level->box.top),
                              .property_sets = object.property_sets};
    piece->is_object = true;
    piece->properties = json_object();
    size_t i;
    json_t *set;
    json_array_foreach (object.property_sets, i, set)
        json_object_update_missing(piece->properties, set);
    if (!piece->layer->is_hidden)
        json_array_append_new(level->objects,
                              json_pack("{s:s,s:s,s:s,s:I,s:I,s:O}", "layer", piece->layer->name,
                                        "name", unit.name, "class", unit.class, "x",
                                        (json_int_t)unit.x, "y", (json_int_t)unit.y, "properties",
                                        piece->properties));
    if (object.id)
        json_object_set_new_nocheck(level->places, object.id,
                                    json_pack("{s:I,s:I}", "x",
                                              (json_int_t)(unit.x + level->box.left), "y",
                                              (json_int_t)(unit.y + level->box.top)));
    struct arena_mark mark = work_mark(level->work);
    unit.role = guess_role(level->game, piece, object.is_area);
    if (unit.role.sense != NO_SENSE) {
        add_unit(level, unit);
        return NULL;
    }
    struct meaning meaning = guess_meaning(level->game, piece, name_of(level->work, piece));
    if (meaning.sense != FILLER)
        return add_meant_tile(level, owner, piece, meaning);
    work_release(level->work, mark);
    const char *kind = unit.class[0] ? unit.class : unit.name;
    add_note_about(level->notes, kind[0] ? kind : "(no name)",
                   new_text(level->work,
                            "Objects of the layer \"%.64s\" that are neither units nor terrain",
                            piece->layer->name));
    return NULL;
}

void note_offset(struct imported_level *level, const char *layer) {
    add_note(level->notes,
             "The layer \"%.64s\" is drawn with an offset. Its tiles stay in their own cells.",
             layer);
}
