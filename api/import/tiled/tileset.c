#include "api/import/tiled/tileset.h"

#include <stdio.h>

#include "api/import/tiled/data.h"
#include "api/import/tiled/wang.h"
#include "core/base/sort.h"

// JSON before Tiled 1.2 keys the tiles by id, and keeps their properties apart.
static json_t *read_old_tiles(struct element set) {
    struct element described = element_child(set, "tiles");
    json_t *tiles = json_object();
    const char *id;
    json_t *json;
    json_object_foreach (described.json, id, json)
        json_object_set_new_nocheck(tiles, id, json_copy(element_child(described, id).json));
    json_object_foreach (element_child(set, "tileproperties").json, id, json) {
        if (!json_object_get(tiles, id))
            json_object_set_new_nocheck(tiles, id, json_object());
        json_object_set(json_object_get(tiles, id), "properties", json);
    }
    return tiles;
}

static json_t *read_tiles(struct element set) {
    if (!json_is_array(element_get(set, "tiles")))
        return read_old_tiles(set);
    json_t *tiles = json_object();
    for (int i = 0, count = element_count(set, "tiles"); i < count; i++) {
        struct element tile = element_item(set, "tiles", i);
        int id = element_int(tile, "id", 0, LARGEST_TILE_ID);
        json_object_set(tiles, new_text(element_work(set), "%d", id), tile.json);
    }
    return tiles;
}

// Tiled counts an image's tiles afresh at each load, so the count saved with an image may be stale.
static int count_tiles(struct element set) {
    int count = element_int_or(set, "tilecount", 0, LARGEST_TILE_ID, 0);
    bool has_image = element_get(set, "image") || element_get(set, "imagesource") ||
                     element_get(set, "imagewidth");
    return count > 0 && !has_image ? count : LARGEST_TILE_ID;
}

static struct element open_tileset(const struct tileset_source *source, struct element entry,
                                   const char *path) {
    struct element set = source->may_be_missing ? open_file_if_any(source->files, entry, path)
                                                : open_referenced_file(source->files, entry, path);
    if (!set.json)
        add_note(
            source->files->notes,
            "The tileset \"%.200s\" is not at hand, so its tiles have no meaning of their own.",
            path);
    else if (strcmp(element_text(set, "type", "tileset"), "tileset") != 0 ||
             !(element_get(set, "type") || element_get(set, "tilewidth")))
        refuse_in(set, INVALID_REQUEST, "is not a tileset.");
    return set;
}

struct tileset read_tileset(const struct tileset_source *source, struct element entry) {
    entry.name = "A tileset";
    int first_id = element_int(entry, "firstgid", 1, LARGEST_TILE_ID);
    const char *path = element_text(entry, "source", NULL);
    struct element set = path ? open_tileset(source, entry, path) : entry;
    set.name = new_text(element_work(set), "Tileset \"%.64s\"", element_text(set, "name", ""));
    json_t *tiles = read_tiles(set);
    return (struct tileset){
        set,
        first_id,
        count_tiles(set),
        tiles,
        read_tile_colours(set, tiles),
        with_class_defaults(source->classes, set, element_text(set, "class", ""))};
}

// Tiled gives such a set the same first id as the next.
static bool is_empty(const struct tileset *set) {
    return element_number(set->element, "tilecount", 1) == 0 && json_object_size(set->tiles) == 0 &&
           !element_get(set->element, "image") && !element_get(set->element, "imagesource");
}

static int by_first_id(const void *a, const void *b) {
    return compare_numbers(((const struct tileset *)a)->first_id,
                           ((const struct tileset *)b)->first_id);
}

struct tileset_list read_tilesets(const struct tileset_source *source, struct element map) {
    int listed = element_count(map, "tilesets");
    struct tileset *sets = NEW_ARRAY(element_work(map), struct tileset, listed);
    json_t *first_ids = json_object();
    int count = 0;
    for (int i = 0; i < listed; i++) {
        sets[count] = read_tileset(source, element_item(map, "tilesets", i));
        if (is_empty(&sets[count]))
            continue;
        const char *digits = new_text(element_work(map), "%d", sets[count++].first_id);
        if (json_object_get(first_ids, digits))
            refuse_in(map, INVALID_REQUEST, "has two tilesets with \"firstgid\" %s.", digits);
        json_object_set(first_ids, digits, json_true());
    }
    sort_items(sets, (size_t)count, sizeof *sets, by_first_id);
    return (struct tileset_list){sets, count};
}

struct tileset_tile find_tileset_tile(struct tileset_list list, uint32_t id) {
    int after = 0; // the first set that starts past the id
    for (int end = list.count; after < end;) {
        int middle = after + (end - after) / 2;
        if (list.sets[middle].first_id <= (int)id)
            after = middle + 1;
        else
            end = middle;
    }
    if (after == 0)
        return (struct tileset_tile){0};
    const struct tileset *set = &list.sets[after - 1];
    int own_id = (int)id - set->first_id;
    char digits[16];
    (void)snprintf(digits, sizeof digits, "%d", own_id);
    struct element tile = set->element;
    tile.json = json_object_get(set->tiles, digits);
    struct element colour = set->element;
    colour.json = json_object_get(set->colours, digits);
    // A collection of images keeps its ids when tiles are removed, so an id may pass the count.
    return (struct tileset_tile){tile.json || own_id < set->count ? set : NULL, tile, colour,
                                 own_id};
}

const char *tile_key(struct tileset_tile tile) {
    return new_text(element_work(tile.element), "%.256s:%d",
                    element_text(tile.set->element, "name", ""), tile.id);
}
