#include "api/import/tiled/objects.h"

#include <math.h>

#include "api/import/tiled/properties.h"

// A template's tile id counts in a tileset of its own.
static struct tileset_list template_tilesets(struct tiled_map *map, struct element file) {
    struct element entry = element_child(file, "tileset");
    if (!entry.json)
        return (struct tileset_list){0};
    uint64_t key = (uintptr_t)file.json;
    struct tileset *set = table_pointer(&map->templates, &key);
    if (!set) {
        set = NEW_ARRAY(map->level->work, struct tileset, 1);
        *set = read_tileset(map->files, entry);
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
    struct element file = open_referenced_file(map->files, *object, path);
    struct element template = element_child(file, "object");
    if (!template.json)
        refuse_in(file, INVALID_REQUEST, "is not a template.");
    bool has_own_tile = element_get(*object, "gid");
    object->json = json_copy(object->json);
    json_object_update_missing(object->json, template.json);
    json_array_append(property_sets, read_tiled_properties(template));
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

static double tile_size(struct element object, struct tileset_tile tile, const char *key,
                        int usual) {
    struct work *work = element_work(object);
    double size = element_number(object, key, 0);
    if (size != 0)
        return size;
    size = element_number(tile.set->element, new_text(work, "tile%s", key), usual);
    size = element_number(tile.element, new_text(work, "image%s", key), size);
    return element_number(tile.element, key, size); // a part of its image
}

// From the object's position to its centre, on the screen and before it is rotated.
static struct pixel tile_centre(const struct tiled_geometry *geometry, struct element object,
                                struct tileset_tile tile) {
    const char *anchor = element_text(tile.set->element, "objectalignment", "unspecified");
    if (strcmp(anchor, "unspecified") == 0)
        anchor = geometry->orientation == TILED_ISOMETRIC ? "bottom" : "bottomleft";
    int rightward = is_one_of(anchor, "topleft left bottomleft") -
                    is_one_of(anchor, "topright right bottomright");
    int downward = is_one_of(anchor, "topleft top topright") -
                   is_one_of(anchor, "bottomleft bottom bottomright");
    return (struct pixel){rightward * tile_size(object, tile, "width", geometry->tile_width) / 2,
                          downward * tile_size(object, tile, "height", geometry->tile_height) / 2};
}

// XML has them as "0,0 16,8", and JSON as a list of objects.
static json_t *parse_points(struct element object, const char *text) {
    json_t *points = json_array();
    char *rest = new_text(element_work(object), "%s", text);
    for (char *y; (y = strsep(&rest, " "));) {
        const char *x = strsep(&y, ",");
        if (x[0])
            json_array_append_new(points, json_pack("{s:s,s:s}", "x", x, "y", y ? y : ""));
    }
    return points;
}

// The same for any other object: the middle of its rectangle, or of the one around its points.
static struct pixel shape_centre(const struct tiled_geometry *geometry, struct element object) {
    const char *key = element_get(object, "polyline") ? "polyline" : "polygon";
    const char *text = element_text(object, "points", NULL);
    struct pixel low = {0};
    struct pixel high = {element_number(object, "width", 0), element_number(object, "height", 0)};
    if (text)
        object.json = json_pack("{s:o}", key, parse_points(object, text));
    for (int i = 0, count = element_count(object, key); i < count; i++) {
        struct element item = element_item(object, key, i);
        struct pixel point = {element_number(item, "x", 0), element_number(item, "y", 0)};
        low = i ? (struct pixel){fmin(low.x, point.x), fmin(low.y, point.y)} : point;
        high = i ? (struct pixel){fmax(high.x, point.x), fmax(high.y, point.y)} : point;
    }
    return project_position(geometry, (struct pixel){(low.x + high.x) / 2, (low.y + high.y) / 2});
}

static struct pixel locate(const struct tiled_map *map, const struct tiled_layer *layer,
                           struct element object, struct tileset_tile tile) {
    const struct tiled_geometry *geometry = &map->geometry;
    struct pixel point = project_position(
        geometry, (struct pixel){element_number(object, "x", 0), element_number(object, "y", 0)});
    struct pixel centre =
        tile.set ? tile_centre(geometry, object, tile) : shape_centre(geometry, object);
    double angle = element_number(object, "rotation", 0) * M_PI / 180;
    point.x += centre.x * cos(angle) - centre.y * sin(angle);
    point.y += centre.x * sin(angle) + centre.y * cos(angle);
    point.x += layer->offset.x - map->grid_offset.x;
    point.y += layer->offset.y - map->grid_offset.y;
    return screen_to_cells(geometry, point);
}

// Of a layer's properties, its objects inherit only the team.
static json_t *team_of(struct work *work, const struct tiled_layer *layer) {
    const char *key;
    json_t *value;
    json_object_foreach (layer->properties, key, value) {
        work_spend(work, 16);
        if (is_one_of(key, "team"))
            return json_pack("{s:O}", "team", value);
    }
    return json_object();
}

static void add_object(struct tiled_map *map, const struct tiled_layer *layer, json_t *team,
                       struct element object) {
    json_t *property_sets = json_pack("[o]", read_tiled_properties(object));
    struct tileset_list tilesets = apply_template(map, &object, property_sets);
    struct tileset_tile tile = read_tile(object, tilesets);
    const char *class =
        read_tiled_class(object, tile.set ? read_tiled_class(tile.element, "") : "");
    if (tile.set)
        json_array_append(property_sets, read_tiled_properties(tile.element));
    json_array_append(property_sets, team);
    if (!element_flag(object, "visible", true))
        NOTE(map->level, "The layer \"%.64s\" has hidden objects, which count like the others.",
             layer->name);
    struct pixel cell = locate(map, layer, object, tile);
    add_level_object(map->level,
                     (struct level_object){layer->name, element_text(object, "name", ""), class,
                                           cell.x, cell.y, property_sets});
}

void add_tiled_objects(struct tiled_map *map, const struct tiled_layer *layer) {
    json_t *team = team_of(map->level->work, layer);
    for (int i = 0, count = element_count(layer->element, "objects"); i < count; i++) {
        struct element object = element_item(layer->element, "objects", i);
        object.name = new_text(map->level->work, "Object %.20s of layer \"%.64s\"",
                               element_text(object, "id", "with no id"), layer->name);
        add_object(map, layer, team, object);
    }
}
