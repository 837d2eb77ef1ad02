#include "api/import/tiled/objects.h"

#include "api/import/tiled/outline.h"

// A template's tile id counts in a tileset of its own.
static struct tileset_list template_tilesets(struct tiled_map *map, struct element file) {
    struct element entry = element_child(file, "tileset");
    if (!entry.json)
        return (struct tileset_list){0};
    uint64_t key = (uintptr_t)file.json;
    struct tileset *set = table_pointer(&map->templates, &key);
    if (!set) {
        set = NEW_ARRAY(map->level->work, struct tileset, 1);
        *set = read_tileset(&map->source, entry);
        table_add_pointer(&map->templates, &key, set);
    }
    return (struct tileset_list){set, 1};
}

// Fills in what the object leaves to its template, and gives the tilesets for its "gid".
static struct tileset_list apply_template(struct tiled_map *map, struct element *object,
                                          json_t *property_sets) {
    const char *path = element_text(*object, "template", NULL);
    if (!path)
        return map->tilesets;
    struct element file = open_referenced_file(map->source.files, *object, path);
    struct element template = element_child(file, "object");
    if (!template.json)
        refuse_in(file, INVALID_REQUEST, "is not a template.");
    bool has_own_tile = element_get(*object, "gid");
    object->json = json_copy(object->json);
    json_object_update_missing(object->json, template.json);
    json_array_append(property_sets, read_tiled_properties(map->source.classes, template));
    return has_own_tile ? map->tilesets : template_tilesets(map, file);
}

static struct tileset_tile read_tile(struct element object, struct tileset_list tilesets) {
    double given = element_number(object, "gid", 0);
    uint32_t id = given > 0 && given <= UINT32_MAX ? (uint32_t)given & LARGEST_TILE_ID : 0;
    struct tileset_tile tile = find_tileset_tile(tilesets, id);
    if (given != 0 && !tile.set)
        refuse_in(object, INVALID_REQUEST, "has the tile id %.0f, which is in no tileset.",
                  id ? id : given);
    return tile;
}

// Of a layer's properties, its objects inherit only the team.
static json_t *team_of(struct work *work, const struct tiled_layer *layer) {
    return json_pack("{s:O*}", "team", find_property(work, layer->facts->properties, "team"));
}

static void block_cells(struct tiled_map *map, const struct outline *outline,
                        struct level_tile *tile) {
    struct imported_level *level = map->level;
    struct arena_mark mark = work_mark(level->work);
    struct cell_list cells = cells_in_outline(level->work, &map->geometry, outline, level->box);
    bool is_border =
        cells.count == box_area(level->box) && cells.count > 1 && !tile->meaning.is_stated;
    for (int i = 0; i < cells.count && !is_border; i++)
        stack_terrain(level, box_index(level->box, cells.cells[i]), tile);
    work_release(level->work, mark);
    if (is_border || cells.count == 0)
        add_note_about(level->notes, tile->layer->name,
                       is_border
                           ? "A shape around the whole map is taken as its border, in the layer"
                           : "Lines, and shapes that cover no cell's centre, block nothing, "
                             "in the layer");
}

static void add_object(struct tiled_map *map, const struct tiled_layer *layer, json_t *team,
                       struct element object) {
    const struct tiled_classes *classes = map->source.classes;
    json_t *property_sets = json_pack("[o]", read_tiled_properties(classes, object));
    struct tileset_list tilesets = apply_template(map, &object, property_sets);
    struct tileset_tile tile = read_tile(object, tilesets);
    struct level_object added = {{.layer = layer->facts}, .property_sets = property_sets};
    const char **names = added.piece.evidence.names;
    names[NAME] = element_text(object, "name", NULL);
    names[CLASS] = read_tiled_class(object, tile.set ? read_tiled_class(tile.element, NULL) : NULL);
    if (tile.set) {
        json_array_append(property_sets, read_tiled_properties(classes, tile.element));
        added.piece.tile_key = tile_key(tile);
    }
    json_array_append(property_sets, team);
    json_array_append(property_sets, class_defaults(classes, names[CLASS] ? names[CLASS] : ""));
    if (!element_flag(object, "visible", true))
        add_note(map->level->notes,
                 "The layer \"%.64s\" has hidden objects, which count like the others.",
                 layer->facts->name);
    struct pixel shift = {layer->offset.x - map->grid_offset.x,
                          layer->offset.y - map->grid_offset.y};
    struct outline outline = read_outline(&map->geometry, object, tile, shift);
    struct pixel cell = screen_to_cells(&map->geometry, outline.centre);
    added.x = cell.x;
    added.y = cell.y;
    added.is_area = outline.is_area;
    added.id = element_text(object, "id", NULL);
    struct level_tile *terrain = add_level_object(map->level, object, added);
    if (terrain)
        block_cells(map, &outline, terrain);
}

void add_tiled_objects(struct tiled_map *map, const struct tiled_layer *layer) {
    json_t *team = team_of(map->level->work, layer);
    for (int i = 0, count = element_count(layer->element, "objects"); i < count; i++) {
        struct element object = element_item(layer->element, "objects", i);
        object.name = new_text(map->level->work, "Object %.20s of layer \"%.64s\"",
                               element_text(object, "id", "with no id"), layer->facts->name);
        add_object(map, layer, team, object);
    }
}
