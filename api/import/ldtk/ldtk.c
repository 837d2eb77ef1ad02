#include "api/import/ldtk/ldtk.h"

#include "api/import/ldtk/entities.h"
#include "api/import/ldtk/tiles.h"
#include "api/import/ldtk/values.h"

bool is_ldtk_file(struct element file) {
    return (element_get(file, "defs") &&
            (element_get(file, "levels") || element_get(file, "worlds"))) ||
           element_get(file, "layerInstances");
}

static void list_levels(json_t *levels, struct element world) {
    for (int i = 0, count = element_count(world, "levels"); i < count; i++)
        json_array_append(levels, element_item(world, "levels", i).json);
}

static struct element choose_level(struct imported_level *level, struct element file,
                                   struct level_files *files, const struct level_choice *choice) {
    json_t *levels = json_array();
    list_levels(levels, file);
    for (int i = 0, count = element_count(file, "worlds"); i < count; i++)
        list_levels(levels, element_item(file, "worlds", i));
    if (element_get(file, "layerInstances")) {
        json_array_append(levels, file.json);
        add_note(level->notes,
                 "This is one level's file. The names of its values are in the project's file.");
    }
    if (json_array_size(levels) == 0)
        refuse_in(file, INVALID_REQUEST, "has no level.");
    struct element source = file;
    size_t i;
    json_array_foreach (levels, i, source.json)
        json_array_append_new(level->levels,
                              json_string_nocheck(element_text(source, "identifier", "")));

    source.json = json_array_get(levels, (size_t)find_chosen_level(choice, level->levels));
    const char *name =
        new_text(level->work, "Level \"%.64s\"", element_text(source, "identifier", ""));
    const char *path = element_text(source, "externalRelPath", NULL);
    if (path && !element_get(source, "layerInstances"))
        source = open_referenced_file(files, source, path);
    source.name = name;
    return source;
}

static bool is_shifted(const struct ldtk_layer *layer, const struct ldtk_layer *grid,
                       const char *key) {
    return element_number(layer->element, key, 0) != element_number(grid->element, key, 0);
}

static void add_cells(const struct ldtk_level *ldtk, const struct ldtk_layer *layer) {
    struct brush brush = {ldtk, layer, NULL};
    if (layer->kind == LDTK_VALUES)
        add_ldtk_values(&brush);
    add_ldtk_tiles(&brush);
    lift_brush(&brush);
    if (layer->kind == LDTK_VALUES && (is_shifted(layer, ldtk->grid, "__pxTotalOffsetX") ||
                                       is_shifted(layer, ldtk->grid, "__pxTotalOffsetY")))
        note_offset(ldtk->level, layer->facts->name);
}

void read_ldtk_level(struct imported_level *level, struct element file, struct level_files *files,
                     const struct level_choice *choice) {
    if (choice->by_tile)
        refuse_at(choice->by, INVALID_REQUEST,
                  "\"by\": \"tile\" is for Tiled maps, and this is LDtk.");
    struct element source = choose_level(level, file, files, choice);
    struct ldtk_level ldtk = read_ldtk_layers(level, source, element_child(file, "defs"), choice);
    level->properties = read_ldtk_fields(source);
    size_level(level, ldtk_layer_box(&ldtk, ldtk.grid));
    for (int i = ldtk.layer_count - 1; i >= 0; i--)
        if (ldtk.layers[i].cell_size > 0 && ldtk.layers[i].kind != LDTK_ENTITIES)
            add_cells(&ldtk, &ldtk.layers[i]);
    for (int i = 0; i < ldtk.layer_count; i++)
        if (ldtk.layers[i].cell_size > 0 && ldtk.layers[i].kind == LDTK_ENTITIES)
            add_ldtk_entities(&ldtk, &ldtk.layers[i]);
}
