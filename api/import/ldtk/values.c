#include "api/import/ldtk/values.h"

#include <limits.h>
#include <math.h>

#include "core/base/table.h"

struct value_reader {
    struct brush *brush;
    struct box box;
    struct table tiles;      // by value
    const char *group_names; // of all the layer's groups; NULL if it has none
};

static const char *list_groups(struct element definition) {
    const char *names = NULL;
    for (int i = 0, count = element_count(definition, "intGridValuesGroups"); i < count; i++)
        names = new_text(
            element_work(definition), "%.256s %.64s", names ? names : "",
            element_text(element_item(definition, "intGridValuesGroups", i), "identifier", ""));
    return names;
}

// Before LDtk 0.8 a value had no number of its own.
static struct element find_value(struct element definition, uint64_t value) {
    for (int i = 0, count = element_count(definition, "intGridValues"); i < count; i++) {
        struct element entry = element_item(definition, "intGridValues", i);
        if ((uint64_t)element_int_or(entry, "value", 0, INT_MAX, i + 1) == value)
            return entry;
    }
    definition.json = NULL;
    return definition;
}

static struct level_tile *new_tile(const struct value_reader *reader, uint64_t value) {
    const struct ldtk_level *ldtk = reader->brush->ldtk;
    const struct ldtk_layer *layer = reader->brush->layer;
    struct work *work = ldtk->level->work;
    struct element entry = find_value(layer->definition, value);
    struct element group = find_by_uid(layer->definition, "intGridValuesGroups",
                                       element_number(entry, "groupUid", NAN));
    struct piece piece = {layer->facts,
                          .tile_key = new_text(work, "%.256s:%d", layer->facts->name, (int)value)};
    const char **names = piece.evidence.names;
    names[VALUE] = element_text(entry, "identifier", NULL);
    names[GROUP] = element_text(group, "identifier", NULL);
    names[OTHER_GROUPS] = names[VALUE] ? reader->group_names : NULL;
    names[BACK_LAYER] = layer->facts->name;
    piece.number = names[VALUE] ? NULL : new_text(work, "%s_%d", layer->facts->name, (int)value);
    struct level_tile *tile = add_level_tile(ldtk->level, layer->element, &piece);
    tile->meaning.is_firm |= tile->meaning.is_barred && tile->meaning.sense != GAP;
    return tile;
}

static void add_value(struct value_reader *reader, int index, uint64_t value) {
    struct brush *brush = reader->brush;
    struct level_tile *tile = table_pointer(&reader->tiles, &value);
    if (!tile) {
        tile = new_tile(reader, value);
        table_add_pointer(&reader->tiles, &value, tile);
    }
    if (brush->layer->cell_size == brush->ldtk->grid->cell_size)
        name_cell(brush->ldtk->level, index, tile);
    paint_cell(brush, box_cell(reader->box, index), tile);
}

static void add_rows(struct value_reader *reader, struct element layer) {
    struct box box = reader->box;
    int count = element_count(layer, "intGridCsv");
    if (count != box_area(box))
        refuse_in(layer, INVALID_REQUEST, "has %d values, but its size of %d x %d needs %d.", count,
                  box.width, box.height, box_area(box));
    const json_t *values = element_get(layer, "intGridCsv");
    for (int i = 0; i < count; i++) {
        work_spend(element_work(layer), 4);
        const json_t *json = json_array_get(values, (size_t)i);
        double value = json_is_number(json) ? json_number_value(json) : -1;
        if (value < 0 || value > INT_MAX || value != (int)value)
            refuse_in(layer, INVALID_REQUEST,
                      "has something that is no IntGrid value at x %d, y %d.", i % box.width,
                      i / box.width);
        if (value > 0)
            add_value(reader, i, (uint64_t)value);
    }
}

void add_ldtk_values(struct brush *brush) {
    struct element layer = brush->layer->element;
    struct value_reader reader = {brush, ldtk_layer_box(brush->ldtk, brush->layer),
                                  .group_names = list_groups(brush->layer->definition)};
    struct box whole = brush->ldtk->level->box;
    if (brush->layer->cell_size == brush->ldtk->grid->cell_size &&
        (reader.box.width != whole.width || reader.box.height != whole.height))
        refuse_in(layer, INVALID_REQUEST, "is %d x %d, but the level is %d x %d.", reader.box.width,
                  reader.box.height, whole.width, whole.height);
    table_reset(&reader.tiles, element_work(layer), 1, 1, 0);
    if (element_get(layer, "intGridCsv") || !element_get(layer, "intGrid")) {
        add_rows(&reader, layer);
        return;
    }
    // Before LDtk 0.8, only the cells in use were listed, and values began at 0.
    for (int i = 0, count = element_count(layer, "intGrid"); i < count; i++) {
        struct element entry = element_item(layer, "intGrid", i);
        int index = element_int(entry, "coordId", 0, box_area(reader.box) - 1);
        add_value(&reader, index, (uint64_t)element_int(entry, "v", 0, INT_MAX - 1) + 1);
    }
}
