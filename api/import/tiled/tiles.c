#include "api/import/tiled/tiles.h"

#include <limits.h>

#include "api/import/tiled/properties.h"

enum { FARTHEST_CHUNK = 1 << 29 };

// A rectangle of tiles: a chunk of an infinite map, or a whole layer.
struct layer_part {
    struct element element;
    struct box box;
};

static struct box read_size(struct element element) {
    struct box box = {.width = element_int(element, "width", 1, MAX_GRID_SIDE)};
    box.height = element_int(element, "height", 1, MAX_GRID_SIDE);
    return box;
}

static bool has_chunks(const struct tiled_map *map, struct element layer) {
    return map->infinite && !element_get(layer, "data");
}

static int count_parts(const struct tiled_map *map, struct element layer) {
    return has_chunks(map, layer) ? element_count(layer, "chunks") : 1;
}

static struct layer_part read_part(const struct tiled_map *map, struct element layer, int index) {
    struct element part = layer;
    if (has_chunks(map, layer)) {
        part = element_item(layer, "chunks", index);
        part.name = new_text(element_work(layer), "%s, chunk %d,", layer.name, index);
    }
    struct box box = read_size(part);
    box.left = element_int_or(part, "x", -FARTHEST_CHUNK, FARTHEST_CHUNK, 0);
    box.top = element_int_or(part, "y", -FARTHEST_CHUNK, FARTHEST_CHUNK, 0);
    struct box whole = map->infinite ? box : read_size(map->element);
    if (memcmp(&box, &whole, sizeof box) != 0)
        refuse_in(layer, INVALID_REQUEST, "is %d x %d at x %d, y %d, but the map is %d x %d.",
                  box.width, box.height, box.left, box.top, whole.width, whole.height);
    return (struct layer_part){part, box};
}

static void widen_to_tiles(struct tiled_map *map, struct element layer, struct layer_part part,
                           struct cell *low, struct cell *high) {
    const uint32_t *ids = decode_tile_ids(&map->buffer, layer, part.element, part.box);
    for (int i = 0; i < box_area(part.box); i++) {
        if (ids[i] == 0)
            continue;
        struct cell cell = box_cell(part.box, i);
        *low = (struct cell){min_int(low->x, cell.x), min_int(low->y, cell.y)};
        *high = (struct cell){max_int(high->x, cell.x), max_int(high->y, cell.y)};
    }
}

struct box measure_tiled_map(struct tiled_map *map, const struct tiled_layer *lowest) {
    if (!map->infinite)
        return read_size(map->element);
    struct cell low = {INT_MAX, INT_MAX};
    struct cell high = {INT_MIN, INT_MIN};
    for (const struct tiled_layer *layer = lowest; layer; layer = layer->above)
        for (int i = 0;
             layer->has_tiles && !layer->facts->is_hidden && i < count_parts(map, layer->element);
             i++)
            widen_to_tiles(map, layer->element, read_part(map, layer->element, i), &low, &high);
    if (low.x > high.x)
        refuse_in(map->element, INVALID_REQUEST,
                  "is infinite, and the layers in use have no tile to size it by.");
    struct box box = {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
    if (box.width > MAX_GRID_SIDE || box.height > MAX_GRID_SIDE)
        refuse_in(map->element, LIMIT_EXCEEDED,
                  "has tiles over %d x %d cells; the limit is %d x %d.", box.width, box.height,
                  MAX_GRID_SIDE, MAX_GRID_SIDE);
    return box;
}

struct tile_reader {
    struct tiled_map *map;
    const struct tiled_layer *layer;
    struct table tiles;             // by global id
    struct level_tile *undescribed; // stands for all that nothing is said about
};

static const char *read_label(struct tileset_tile tile, json_t *properties) {
    struct work *work = element_work(tile.element);
    const char *labels[] = {text_in(work, json_object_get(properties, "terrain")),
                            read_tiled_class(tile.element, NULL),
                            text_in(work, json_object_get(properties, "name")),
                            element_text(tile.colour, "name", NULL)};
    for (int i = 0; i < COUNT_OF(labels); i++)
        if (labels[i] && trimmed(work, labels[i])[0])
            return labels[i];
    return NULL;
}

static struct level_tile *new_tile(struct tile_reader *reader, uint32_t id, struct cell cell) {
    struct imported_level *level = reader->map->level;
    const struct tiled_classes *classes = reader->map->source.classes;
    struct tileset_tile found = find_tileset_tile(reader->map->tilesets, id);
    if (!found.set)
        refuse_in(reader->layer->element, INVALID_REQUEST,
                  "has the tile id %u at x %d, y %d, which is in no tileset.", id, cell.x, cell.y);
    struct piece piece = {reader->layer->facts, .set_properties = found.set->properties};
    const char **names = piece.evidence.names;
    if (json_object_size(reader->layer->aliases) > 0)
        names[ALIAS] = json_string_value(
            json_object_get(reader->layer->aliases, new_text(level->work, "%u", id)));
    if (json_object_size(level->game->meanings[OF_TILES]) > 0)
        piece.tile_key = tile_key(found);
    bool shared = !found.element.json && !found.colour.json && !level->by_tile && !names[ALIAS] &&
                  json_object_size(found.set->properties) == 0 &&
                  !stated_meaning(level->game, OF_TILES, piece.tile_key);
    if (shared && reader->undescribed)
        return reader->undescribed;
    piece.properties =
        with_class_defaults(classes, found.element, read_tiled_class(found.element, ""));
    json_object_update_missing(
        piece.properties,
        with_class_defaults(classes, found.colour, element_text(found.colour, "class", "")));
    names[LABEL] = read_label(found, piece.properties);
    names[SHAPE] =
        element_count(element_child(found.element, "objectgroup"), "objects") ? "" : NULL;
    names[BACK_LAYER] = reader->map->has_wall_layer ? piece.layer->name : NULL;
    struct level_tile *tile = add_level_tile(level, reader->layer->element, &piece);
    if (level->by_tile)
        tile->symbol = new_text(level->work, "%u", id);
    if (shared)
        reader->undescribed = tile;
    return tile;
}

static inline struct level_tile *tile_for(struct tile_reader *reader, uint64_t id,
                                          struct cell cell) {
    work_spend(reader->map->level->work, 4);
    struct level_tile *tile = table_pointer(&reader->tiles, &id);
    if (!tile) {
        tile = new_tile(reader, (uint32_t)id, cell);
        table_add_pointer(&reader->tiles, &id, tile);
    }
    return tile;
}

// No level is all walls. If a layer's name would make every cell a wall, the layer's commonest tile
// only fills the gaps. Gives that tile's id, or 0.
static uint32_t find_filler(struct tile_reader *reader, const uint32_t *ids, struct box box) {
    struct table counts = {0};
    table_reset(&counts, reader->map->level->work, 1, 1, 0);
    uint64_t most = 0;
    uint32_t commonest = 0;
    for (int i = 0; i < box_area(box); i++) {
        uint64_t id = ids[i];
        if (id == 0 || !tile_for(reader, id, box_cell(box, i))->meaning.is_barred)
            return 0;
        uint64_t *count = table_find(&counts, &id);
        count = count ? count : table_add(&counts, &id);
        if (++*count > most) {
            most = *count;
            commonest = ids[i];
        }
    }
    const struct level_tile *tile = tile_for(reader, commonest, (struct cell){0});
    if (tile->labelled || tile->meaning.is_stated || tile->meaning.weight != SAYS_WALL_LAYER)
        return 0;
    add_note(reader->map->level->notes,
             "The layer \"%.64s\" would make every cell a wall, so its commonest tile, \"%s\", is "
             "taken to stand for nothing.",
             reader->layer->facts->name,
             tile_key(find_tileset_tile(reader->map->tilesets, commonest)));
    return commonest;
}

static void add_part(struct tile_reader *reader, struct layer_part part) {
    struct imported_level *level = reader->map->level;
    struct element layer = reader->layer->element;
    const uint32_t *ids = decode_tile_ids(&reader->map->buffer, layer, part.element, part.box);
    uint32_t filler = reader->map->infinite ? 0 : find_filler(reader, ids, part.box);
    for (int i = 0; i < box_area(part.box); i++) {
        if (ids[i] == 0)
            continue;
        struct cell cell = box_cell(part.box, i);
        if (!box_contains(level->box, cell)) // a hidden layer does not size the map
            continue;
        struct level_tile *tile = tile_for(reader, ids[i], cell);
        if (!tile->layer->is_hidden)
            name_cell(level, box_index(level->box, cell), tile);
        if (ids[i] != filler)
            stack_terrain(level, box_index(level->box, cell), tile);
    }
}

void add_tiled_tiles(struct tiled_map *map, const struct tiled_layer *layer) {
    struct tile_reader reader = {.map = map, .layer = layer};
    table_reset(&reader.tiles, map->level->work, 1, 1, 0);
    for (int i = 0; i < count_parts(map, layer->element); i++)
        add_part(&reader, read_part(map, layer->element, i));
}
