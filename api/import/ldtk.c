#include "api/import/ldtk.h"

#include <limits.h>
#include <math.h>

#include "core/base/table.h"

struct ldtk_reader {
    struct imported_level *level;
    const struct level_choice *choice;
    struct element definitions, source; // the project's "defs", and the level
    struct element grid;                // the layer that sets the size of a cell and of the map
};

bool is_ldtk_file(struct element file) {
    return (element_get(file, "defs") &&
            (element_get(file, "levels") || element_get(file, "worlds"))) ||
           element_get(file, "layerInstances");
}

static void list_levels(json_t *levels, struct element world) {
    for (int i = 0, count = element_count(world, "levels"); i < count; i++)
        json_array_append(levels, element_item(world, "levels", i).json);
}

static struct element choose_level(struct ldtk_reader *reader, struct element file,
                                   struct level_files *files) {
    struct imported_level *level = reader->level;
    json_t *levels = json_array();
    list_levels(levels, file);
    for (int i = 0, count = element_count(file, "worlds"); i < count; i++)
        list_levels(levels, element_item(file, "worlds", i));
    if (element_get(file, "layerInstances")) {
        json_array_append(levels, file.json);
        NOTE(level, "This is one level's file. The names of its values are in the project's file.");
    }
    if (json_array_size(levels) == 0)
        refuse_in(file, INVALID_REQUEST, "has no level.");
    struct element source = file;
    size_t i;
    json_array_foreach (levels, i, source.json)
        json_array_append_new(level->levels,
                              json_string_nocheck(element_text(source, "identifier", "")));

    source.json = json_array_get(levels, (size_t)find_chosen_level(reader->choice, level->levels));
    const char *name =
        new_text(level->work, "Level \"%.64s\"", element_text(source, "identifier", ""));
    const char *path = element_text(source, "externalRelPath", NULL);
    if (path && !element_get(source, "layerInstances"))
        source = open_referenced_file(files, source, path);
    source.name = name;
    return source;
}

static const char *name_of(struct element layer) {
    return element_text(layer, "__identifier", "");
}

static struct element layer_at(const struct ldtk_reader *reader, int index) {
    struct element layer = element_item(reader->source, "layerInstances", index);
    layer.name = new_text(reader->level->work, "Layer \"%.64s\"", name_of(layer));
    return layer;
}

static bool has_type(struct element layer, const char *type) {
    return strcmp(element_text(layer, "__type", ""), type) == 0;
}

static bool is_offered(struct element layer) {
    return has_type(layer, "IntGrid") || has_type(layer, "Entities");
}

static bool is_wanted(const struct ldtk_reader *reader, struct element layer) {
    return is_offered(layer) &&
           (!reader->choice->layer_names || is_layer_chosen(reader->choice, name_of(layer)));
}

static int cell_size(struct element layer) {
    return element_int(layer, "__gridSize", 1, INT_MAX);
}

static struct box size_of(struct element layer) {
    struct box box = {.width = element_int(layer, "__cWid", 1, MAX_GRID_SIDE)};
    box.height = element_int(layer, "__cHei", 1, MAX_GRID_SIDE);
    return box;
}

// The first IntGrid in use, or failing that the first entity layer, or any layer.
static struct element choose_grid(const struct ldtk_reader *reader) {
    struct element grid = {0};
    int best = -1;
    for (int i = 0, count = element_count(reader->source, "layerInstances"); i < count; i++) {
        struct element layer = layer_at(reader, i);
        if (is_offered(layer))
            json_array_append_new(reader->level->layers, json_string_nocheck(name_of(layer)));
        int fitness = is_wanted(reader, layer) ? 1 + has_type(layer, "IntGrid") : 0;
        if (fitness > best) {
            best = fitness;
            grid = layer;
        }
    }
    if (best < 0)
        refuse_in(reader->source, INVALID_REQUEST, "has no layer.");
    check_chosen_layers(reader->choice, reader->level->layers);
    if (best < 2)
        NOTE(reader->level, "No IntGrid layer is in use, so every cell is empty.");
    return grid;
}

// From the map's own cells, in pixels along x (0) or y (1).
static double offset_of(const struct ldtk_reader *reader, struct element layer, int axis) {
    const char *key = axis ? "__pxTotalOffsetY" : "__pxTotalOffsetX";
    return element_number(layer, key, 0) - element_number(reader->grid, key, 0);
}

static struct level_tile *add_value(const struct ldtk_reader *reader, struct element layer,
                                    struct table *tiles, uint64_t value, const char *identifier) {
    struct imported_level *level = reader->level;
    if (!identifier)
        identifier = new_text(level->work, "%s_%d", name_of(layer), (int)value);
    struct level_tile *tile =
        add_level_tile(level, &(struct tile_clues){.label = cell_name(layer, identifier),
                                                   .layer = cell_name(layer, name_of(layer)),
                                                   .label_first = true});
    table_add_pointer(tiles, &value, tile);
    return tile;
}

static void add_defined_values(const struct ldtk_reader *reader, struct element layer,
                               struct table *tiles) {
    for (int i = 0, count = element_count(reader->definitions, "layers"); i < count; i++) {
        struct element definition = element_item(reader->definitions, "layers", i);
        if (element_get(layer, "layerDefUid")
                ? element_number(definition, "uid", -1) != element_number(layer, "layerDefUid", 0)
                : strcmp(element_text(definition, "identifier", ""), name_of(layer)) != 0)
            continue;
        for (int k = 0, values = element_count(definition, "intGridValues"); k < values; k++) {
            struct element entry = element_item(definition, "intGridValues", k);
            uint64_t value = (uint64_t)element_int_or(entry, "value", 0, INT_MAX, k + 1);
            if (!table_find(tiles, &value))
                add_value(reader, layer, tiles, value, element_text(entry, "identifier", NULL));
        }
    }
}

static void stack_value(const struct ldtk_reader *reader, struct element layer, struct table *tiles,
                        int index, uint64_t value) {
    struct level_tile *tile = table_pointer(tiles, &value);
    stack_tile(reader->level, index, tile ? tile : add_value(reader, layer, tiles, value, NULL));
}

static void add_int_grid(const struct ldtk_reader *reader, struct element layer) {
    struct box box = size_of(layer);
    struct box whole = reader->level->box;
    if (box.width != whole.width || box.height != whole.height)
        refuse_in(layer, INVALID_REQUEST, "is %d x %d, but the level is %d x %d.", box.width,
                  box.height, whole.width, whole.height);
    if (offset_of(reader, layer, 0) != 0 || offset_of(reader, layer, 1) != 0)
        note_offset(reader->level, name_of(layer));
    struct table tiles = {0};
    table_reset(&tiles, reader->level->work, 1, 1, 0);
    add_defined_values(reader, layer, &tiles);

    // Before LDtk 0.8, only the cells in use were listed, and values began at 0.
    if (!element_get(layer, "intGridCsv") && element_get(layer, "intGrid")) {
        for (int i = 0, count = element_count(layer, "intGrid"); i < count; i++) {
            struct element entry = element_item(layer, "intGrid", i);
            int index = element_int(entry, "coordId", 0, box_area(box) - 1);
            stack_value(reader, layer, &tiles, index,
                        (uint64_t)element_int(entry, "v", 0, INT_MAX - 1) + 1);
        }
        return;
    }
    int count = element_count(layer, "intGridCsv");
    if (count != box_area(box))
        refuse_in(layer, INVALID_REQUEST, "has %d values, but its size of %d x %d needs %d.", count,
                  box.width, box.height, box_area(box));
    const json_t *values = element_get(layer, "intGridCsv");
    for (int i = 0; i < count; i++) {
        work_spend(reader->level->work, 4);
        const json_t *json = json_array_get(values, (size_t)i);
        double value = json_is_number(json) ? json_number_value(json) : -1;
        if (value < 0 || value > INT_MAX || value != (int)value)
            refuse_in(layer, INVALID_REQUEST,
                      "has something that is no IntGrid value at x %d, y %d.", i % box.width,
                      i / box.width);
        if (value > 0)
            stack_value(reader, layer, &tiles, i, (uint64_t)value);
    }
}

static double pair_item(struct element entity, const char *key, int axis, double largest) {
    const json_t *item = json_array_get(element_get(entity, key), (size_t)axis);
    if (!json_is_number(item) || fabs(json_number_value(item)) > largest)
        refuse_in(entity, INVALID_REQUEST,
                  "has an entity whose \"%s\" is not two numbers of at most %.0f.", key, largest);
    return json_number_value(item);
}

// In cells, along x (0) or y (1).
static double centre_of(const struct ldtk_reader *reader, struct element layer,
                        struct element entity, int axis) {
    double size = element_number(entity, axis ? "height" : "width", cell_size(layer));
    double pivot = element_get(entity, "__pivot") ? pair_item(entity, "__pivot", axis, 1000) : 0;
    return (pair_item(entity, "px", axis, 1e9) + (0.5 - pivot) * size +
            offset_of(reader, layer, axis)) /
           cell_size(reader->grid);
}

static void add_entity(const struct ldtk_reader *reader, struct element layer,
                       struct element entity) {
    json_t *properties = json_object();
    struct level_object object = {name_of(layer), name_of(entity), name_of(entity),
                                  .property_sets = json_pack("[O]", properties)};
    object.x = centre_of(reader, layer, entity, 0);
    object.y = centre_of(reader, layer, entity, 1);
    for (int i = 0, count = element_count(entity, "fieldInstances"); i < count; i++) {
        struct element field = element_item(entity, "fieldInstances", i);
        json_t *value = element_get(field, "__value");
        json_object_set_nocheck(properties, name_of(field), value ? value : json_null());
    }
    add_level_object(reader->level, object);
}

// Entities have their place in pixels, so a layer of them that is asked for fits any cells.
static bool is_in_use(const struct ldtk_reader *reader, struct element layer) {
    if (!is_wanted(reader, layer))
        return false;
    if (cell_size(layer) == cell_size(reader->grid) ||
        (has_type(layer, "Entities") && reader->choice->layer_names))
        return true;
    NOTE(
        reader->level,
        "The layer \"%.64s\" is left out: its cells are %d pixels wide, and those of \"%.64s\" %d.",
        name_of(layer), cell_size(layer), name_of(reader->grid), cell_size(reader->grid));
    return false;
}

void read_ldtk_level(struct imported_level *level, struct element file, struct level_files *files,
                     const struct level_choice *choice) {
    if (choice->by_tile)
        refuse_at(choice->by, INVALID_REQUEST,
                  "\"by\": \"tile\" is for Tiled maps, and this is LDtk.");
    struct ldtk_reader reader = {level, choice, .definitions = element_child(file, "defs")};
    reader.source = choose_level(&reader, file, files);
    reader.grid = choose_grid(&reader);
    size_level(level, size_of(reader.grid));

    int count = element_count(reader.source, "layerInstances");
    for (int i = count - 1; i >= 0; i--) {
        struct element layer = layer_at(&reader, i);
        if (has_type(layer, "IntGrid") && is_in_use(&reader, layer))
            add_int_grid(&reader, layer);
    }
    for (int i = 0; i < count; i++) {
        struct element layer = layer_at(&reader, i);
        if (has_type(layer, "Entities") && is_in_use(&reader, layer))
            for (int k = 0; k < element_count(layer, "entityInstances"); k++)
                add_entity(&reader, layer, element_item(layer, "entityInstances", k));
    }
}
