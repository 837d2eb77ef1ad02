#include "api/import/tiled/wang.h"

#include <limits.h>

enum { WANG_PLACES = 8, CORNERS = 4 };

// A list in JSON. In XML it is "0,1,,1", or before Tiled 1.5 hexadecimal digits from the right.
static void read_indices(struct element owner, const char *key, long *indices, int count,
                         long none) {
    const json_t *given = element_get(owner, key);
    const char *text = json_string_value(given);
    unsigned long digits = text && strncmp(text, "0x", 2) == 0 ? strtoul(text, NULL, 16) : 0;
    for (int i = 0; i < count; i++) {
        const json_t *item = json_array_get(given, (size_t)i);
        if (digits)
            indices[i] = (long)(digits >> 4 * i & 0xf);
        else if (text && *text && *text != ',')
            indices[i] = strtol(text, NULL, 10);
        else
            indices[i] = json_is_integer(item) ? (long)json_integer_value(item) : none;
        text = text && strchr(text, ',') ? strchr(text, ',') + 1 : NULL;
    }
}

// NULL for an index that the list lacks.
static json_t *colour_at(struct element owner, const char *key, long index) {
    return index >= 0 && index < element_count(owner, key)
               ? element_item(owner, key, (int)index).json
               : NULL;
}

// Of two that share it evenly, the first.
static void add_commonest(json_t *by_tile, const char *id, json_t *const *colours, int count,
                          int places) {
    json_t *commonest = NULL;
    int most = 0;
    for (int i = 0; i < count; i++) {
        int same = 0;
        for (int k = 0; k < count; k++)
            same += colours[i] && colours[k] == colours[i];
        if (same > most) {
            most = same;
            commonest = colours[i];
        }
    }
    if (2 * most >= places && !json_object_get(by_tile, id))
        json_object_set_nocheck(by_tile, id, commonest);
}

// Edges and corners take turns, and a set may use either or both.
static void add_wang_tile(json_t *by_tile, struct element set, struct element tile) {
    long indices[WANG_PLACES];
    json_t *colours[WANG_PLACES];
    bool is_used[2] = {false};
    read_indices(tile, "wangid", indices, WANG_PLACES, 0);
    for (int i = 0; i < WANG_PLACES; i++) {
        const char *key = element_get(set, "colors") ? "colors"
                          : i % 2                    ? "cornercolors"
                                                     : "edgecolors";
        colours[i] = indices[i] > 0 ? colour_at(set, key, indices[i] - 1) : NULL;
        is_used[i % 2] |= colours[i] != NULL;
    }
    add_commonest(by_tile,
                  new_text(element_work(set), "%d", element_int(tile, "tileid", 0, INT_MAX)),
                  colours, WANG_PLACES, is_used[0] && is_used[1] ? WANG_PLACES : CORNERS);
}

// The only colour of a set is often left without a name of its own.
static void name_colours(struct element set) {
    for (int i = 0, count = element_count(set, "colors"); i < count; i++) {
        struct element colour = element_item(set, "colors", i);
        if (!element_text(colour, "name", NULL) && count == 1)
            json_object_set(colour.json, "name", element_get(set, "name"));
    }
}

json_t *read_tile_colours(struct element set, json_t *tiles) {
    json_t *by_tile = json_object();
    for (int i = 0, count = element_count(set, "wangsets"); i < count; i++) {
        struct element wang_set = element_item(set, "wangsets", i);
        name_colours(wang_set);
        for (int k = 0, listed = element_count(wang_set, "wangtiles"); k < listed; k++)
            add_wang_tile(by_tile, wang_set, element_item(wang_set, "wangtiles", k));
    }
    struct element tile = set;
    const char *id;
    json_object_foreach (tiles, id, tile.json) {
        long indices[CORNERS];
        json_t *terrains[CORNERS];
        read_indices(tile, "terrain", indices, CORNERS, -1);
        for (int i = 0; i < CORNERS; i++)
            terrains[i] = colour_at(set, "terrains", indices[i]);
        add_commonest(by_tile, id, terrains, CORNERS, CORNERS);
    }
    return by_tile;
}
