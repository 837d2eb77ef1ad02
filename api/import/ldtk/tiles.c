#include "api/import/ldtk/tiles.h"

#include <limits.h>
#include <math.h>

#include "core/base/table.h"

struct tile_reader {
    struct brush *brush;
    struct element set;
    json_t *tags, *data; // by the digits of a tile's id: a list, and its custom data
    struct table tiles;  // by id
    struct level_tile *undescribed;
};

static void read_tileset(struct tile_reader *reader) {
    struct element set = reader->set;
    struct work *work = element_work(set);
    for (int i = 0, count = element_count(set, "enumTags"); i < count; i++) {
        struct element tag = element_item(set, "enumTags", i);
        for (int k = 0, listed = element_count(tag, "tileIds"); k < listed; k++) {
            const char *id =
                text_or_empty(work, json_array_get(element_get(tag, "tileIds"), (size_t)k));
            if (!json_object_get(reader->tags, id))
                json_object_set_new(reader->tags, id, json_array());
            json_array_append(json_object_get(reader->tags, id),
                              json_string(element_text(tag, "enumValueId", "")));
        }
    }
    for (int i = 0, count = element_count(set, "customData"); i < count; i++) {
        struct element entry = element_item(set, "customData", i);
        json_t *data = typed_value(element_get(entry, "data"));
        if (json_is_object(data))
            json_object_set(reader->data, element_text(entry, "tileId", ""), data);
    }
}

// Rules paint the edges and shadows of walls on the cells beside them. So the name of their layer
// tells only where the values do not.
static bool is_only_art(const struct ldtk_level *ldtk, const struct ldtk_layer *layer) {
    return layer->kind == LDTK_VALUES ||
           (layer->kind == LDTK_AUTO_TILES && ldtk->has_wall_values &&
            !stated_meaning(ldtk->level->game, OF_LAYERS, layer->facts->name));
}

static struct level_tile *new_tile(struct tile_reader *reader, int id) {
    const struct ldtk_layer *layer = reader->brush->layer;
    struct imported_level *level = reader->brush->ldtk->level;
    const char *digits = new_text(level->work, "%d", id);
    struct piece piece = {layer->facts,
                          .tile_key = new_text(level->work, "%.256s:%d",
                                               element_text(reader->set, "identifier", ""), id),
                          .tags = json_object_get(reader->tags, digits),
                          .properties = json_object_get(reader->data, digits),
                          .is_art = is_only_art(reader->brush->ldtk, layer)};
    bool shared =
        !piece.tags && !piece.properties && !stated_meaning(level->game, OF_TILES, piece.tile_key);
    if (shared && reader->undescribed)
        return reader->undescribed;
    piece.evidence.names[LABEL] = text_in(level->work, json_array_get(piece.tags, 0));
    piece.evidence.names[BACK_LAYER] = piece.is_art ? NULL : layer->facts->name;
    struct level_tile *tile = add_level_tile(level, layer->element, &piece);
    if (shared)
        reader->undescribed = tile;
    return tile;
}

// Before LDtk 0.6 the id came last in "d".
static struct level_tile *tile_for(struct tile_reader *reader, struct element placed) {
    const json_t *details = element_get(placed, "d");
    uint64_t id = (uint32_t)element_int_or(
        placed, "t", 0, INT_MAX,
        (int)(json_integer_value(json_array_get(details, json_array_size(details) - 1)) & INT_MAX));
    struct level_tile *tile = table_pointer(&reader->tiles, &id);
    if (!tile) {
        tile = new_tile(reader, (int)id);
        table_add_pointer(&reader->tiles, &id, tile);
    }
    return tile;
}

void add_ldtk_tiles(struct brush *brush) {
    const struct ldtk_layer *layer = brush->layer;
    const char *key = layer->kind == LDTK_TILES ? "gridTiles" : "autoLayerTiles";
    double uid = element_number(layer->element, "__tilesetDefUid",
                                element_number(layer->definition, "tilesetDefUid", NAN));
    struct tile_reader reader = {brush, find_by_uid(brush->ldtk->definitions, "tilesets", uid),
                                 json_object(), .data = json_object()};
    read_tileset(&reader);
    table_reset(&reader.tiles, element_work(layer->element), 1, 1, 0);
    for (int i = 0, count = element_count(layer->element, key); i < count; i++) {
        struct element placed = element_item(layer->element, key, i);
        struct level_tile *tile = tile_for(&reader, placed);
        if (!tile->meaning.why && !tile->meaning.known && tile->role.sense == NO_SENSE)
            continue;
        // A rule may nudge a tile by a few pixels.
        double x = round(element_pair(placed, "px", 0) / layer->cell_size);
        double y = round(element_pair(placed, "px", 1) / layer->cell_size);
        if (x >= 0 && y >= 0)
            paint_cell(brush, (struct cell){(int)x, (int)y}, tile);
    }
}
