#include "api/import/ldtk/layers.h"

#include <limits.h>
#include <math.h>

struct element find_by_uid(struct element owner, const char *key, double uid) {
    for (int i = 0, count = element_count(owner, key); i < count; i++)
        if (element_number(element_item(owner, key, i), "uid", NAN) == uid)
            return element_item(owner, key, i);
    owner.json = NULL;
    return owner;
}

json_t *read_ldtk_fields(struct element owner) {
    json_t *fields = json_object();
    for (int i = 0, count = element_count(owner, "fieldInstances"); i < count; i++) {
        struct element field = element_item(owner, "fieldInstances", i);
        json_t *value = element_get(field, "__value");
        json_object_set_nocheck(fields, element_text(field, "__identifier", ""),
                                value ? value : json_null());
    }
    return fields;
}

struct box ldtk_layer_box(const struct ldtk_level *ldtk, const struct ldtk_layer *layer) {
    int most = layer == ldtk->grid ? MAX_GRID_SIDE : 32 * MAX_GRID_SIDE; // its cells may be finer
    struct box box = {.width = element_int(layer->element, "__cWid", 1, most)};
    box.height = element_int(layer->element, "__cHei", 1, most);
    return box;
}

static struct element find_definition(struct element definitions, struct element layer,
                                      const char *name) {
    bool has_uid = element_get(layer, "layerDefUid");
    for (int i = 0, count = element_count(definitions, "layers"); i < count && !has_uid; i++)
        if (strcmp(element_text(element_item(definitions, "layers", i), "identifier", ""), name) ==
            0)
            return element_item(definitions, "layers", i);
    return find_by_uid(definitions, "layers", element_number(layer, "layerDefUid", NAN));
}

// Values and entities are for the game, so they count though the editor hides them.
static struct ldtk_layer read_layer(const struct ldtk_level *ldtk, struct element element,
                                    const struct level_choice *choice) {
    static const char *const types[LDTK_KINDS] = {"IntGrid", "Tiles", "AutoLayer", "Entities"};
    struct imported_level *level = ldtk->level;
    const char *name = element_text(element, "__identifier", "");
    element.name = new_text(level->work, "Layer \"%.64s\"", name);
    struct ldtk_layer layer = {element, find_definition(ldtk->definitions, element, name),
                               .facts = add_level_layer(level, (struct level_layer){.name = name})};
    while (layer.kind < LDTK_KINDS &&
           strcmp(element_text(element, "__type", ""), types[layer.kind]) != 0)
        layer.kind++;
    bool is_art = layer.kind == LDTK_TILES || layer.kind == LDTK_AUTO_TILES;
    bool is_wanted = choice->layer_names ? is_layer_chosen(choice, name)
                                         : !is_art || element_flag(element, "visible", true) ||
                                               counts_when_hidden(level, layer.facts);
    if (is_wanted && layer.kind < LDTK_KINDS && (!is_art || element_get(element, "__gridSize")))
        layer.cell_size = element_int(element, "__gridSize", 1, INT_MAX);
    return layer;
}

static bool holds_walls(struct work *work, const struct ldtk_layer *layer) {
    for (int i = 0, count = element_count(layer->definition, "intGridValues"); i < count; i++) {
        struct element value = element_item(layer->definition, "intGridValues", i);
        struct evidence evidence = {{[VALUE] = element_text(value, "identifier", NULL)}};
        if (find_clue(work, tile_clues, &evidence).sense == BARRIER)
            return true;
    }
    return layer_sense(work, wall_layer_clues, layer->facts) == BARRIER;
}

// The share of the level that it covers. Values count for more than pictures, and walls for most.
static double weight_as_grid(struct work *work, const struct ldtk_layer *layer, bool has_walls) {
    struct element element = layer->element;
    if (layer->kind == LDTK_ENTITIES)
        return 1;
    double filled = element_count(element, layer->kind == LDTK_VALUES  ? "intGrid"
                                           : layer->kind == LDTK_TILES ? "gridTiles"
                                                                       : "autoLayerTiles");
    size_t i;
    const json_t *value;
    const json_t *values = element_get(element, "intGridCsv");
    json_array_foreach (values, i, value)
        filled += json_number_value(value) != 0;
    work_spend(work, (int64_t)i);
    double area = element_number(element, "__cWid", 1) * element_number(element, "__cHei", 1);
    double percent = 100 * fmin(1, filled / fmax(1, area));
    double weight = layer->kind == LDTK_VALUES ? 10 * (percent + 10) : percent;
    return has_walls ? 4 * weight : weight;
}

struct ldtk_level read_ldtk_layers(struct imported_level *level, struct element source,
                                   struct element definitions, const struct level_choice *choice) {
    int count = element_count(source, "layerInstances");
    struct ldtk_level ldtk = {level, definitions, NEW_ARRAY(level->work, struct ldtk_layer, count),
                              .layer_count = count};
    double most = -1;
    for (int i = 0; i < count; i++) {
        ldtk.layers[i] = read_layer(&ldtk, element_item(source, "layerInstances", i), choice);
        const struct ldtk_layer *layer = &ldtk.layers[i];
        if (layer->cell_size == 0)
            continue;
        bool has_walls = holds_walls(level->work, layer);
        double weight = weight_as_grid(level->work, layer, has_walls);
        ldtk.has_wall_values |= has_walls && layer->kind == LDTK_VALUES;
        if (weight > most) {
            most = weight;
            ldtk.grid = layer;
        }
    }
    check_chosen_layers(choice, layer_names(level));
    if (!ldtk.grid)
        refuse_in(source, INVALID_REQUEST, "has no layer in use.");
    return ldtk;
}
