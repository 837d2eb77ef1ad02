#include "api/import/tiled/tileset.h"

#include <stdio.h>

#include "api/import/tiled/data.h"
#include "api/import/tiled/properties.h"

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

static int tiles_along(struct element set, const char *image_key, const char *tile_key) {
    int image = element_int_or(set, image_key, 0, LARGEST_TILE_ID, 0);
    int tile = element_int_or(set, tile_key, 0, LARGEST_TILE_ID, 0);
    int margin = element_int_or(set, "margin", 0, LARGEST_TILE_ID, 0);
    int spacing = element_int_or(set, "spacing", 0, LARGEST_TILE_ID, 0);
    return tile > 0 && image > margin ? (image - margin + spacing) / (tile + spacing) : 0;
}

// Old files give only the size of the image, and the oldest not even that.
static int count_tiles(struct element set) {
    int64_t count = element_int_or(set, "tilecount", 0, LARGEST_TILE_ID, 0);
    if (count == 0)
        count = (int64_t)tiles_along(set, "imagewidth", "tilewidth") *
                tiles_along(set, "imageheight", "tileheight");
    return count > 0 && count < LARGEST_TILE_ID ? (int)count : LARGEST_TILE_ID;
}

struct tileset read_tileset(struct level_files *files, struct element entry) {
    entry.name = "A tileset";
    int first_id = element_int(entry, "firstgid", 1, LARGEST_TILE_ID);
    const char *source = element_text(entry, "source", NULL);
    struct element set = source ? open_referenced_file(files, entry, source) : entry;
    if (source && (strcmp(element_text(set, "type", "tileset"), "tileset") != 0 ||
                   !(element_get(set, "type") || element_get(set, "tilewidth"))))
        refuse_in(set, INVALID_REQUEST, "is not a tileset.");
    set.name = new_text(element_work(set), "Tileset \"%.64s\"", element_text(set, "name", ""));
    return (struct tileset){set, first_id, count_tiles(set), read_tiles(set),
                            read_tiled_properties(set)};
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

struct tileset_list read_tilesets(struct level_files *files, struct element map) {
    int listed = element_count(map, "tilesets");
    struct tileset *sets = NEW_ARRAY(element_work(map), struct tileset, listed);
    int count = 0;
    for (int i = 0; i < listed; i++) {
        sets[count] = read_tileset(files, element_item(map, "tilesets", i));
        count += !is_empty(&sets[count]);
    }
    qsort(sets, (size_t)count, sizeof *sets, by_first_id);
    for (int i = 1; i < count; i++)
        if (sets[i].first_id == sets[i - 1].first_id)
            refuse_in(map, INVALID_REQUEST, "has two tilesets with \"firstgid\" %d.",
                      sets[i].first_id);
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
    // A collection of images keeps its ids when tiles are removed, so they may pass its count.
    return (struct tileset_tile){tile.json || own_id < set->count ? set : NULL, tile};
}
