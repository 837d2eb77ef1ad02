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
        for (int i = 0; layer->has_tiles && i < count_parts(map, layer->element); i++)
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
    const char *layer_name;         // as a name of cells
    struct table tiles;             // by global id
    struct level_tile *undescribed; // stands for all that their tilesets say nothing about
};

static const char *read_label(struct element tile, json_t *properties) {
    struct work *work = element_work(tile);
    const char *label = text_in(work, json_object_get(properties, "terrain"));
    if (!label)
        label = read_tiled_class(tile, text_in(work, json_object_get(properties, "name")));
    return label ? cell_name(tile, label) : NULL;
}

static struct level_tile *new_tile(struct tile_reader *reader, uint32_t id, struct cell cell) {
    struct imported_level *level = reader->map->level;
    struct tileset_tile found = find_tileset_tile(reader->map->tilesets, id);
    if (!found.set)
        refuse_in(reader->layer->element, INVALID_REQUEST,
                  "has the tile id %u at x %d, y %d, which is in no tileset.", id, cell.x, cell.y);
    bool shared =
        !found.element.json && !level->by_tile && json_object_size(found.set->properties) == 0;
    if (shared && reader->undescribed)
        return reader->undescribed;
    json_t *properties = read_tiled_properties(found.element);
    struct tile_clues clues = {
        read_label(found.element, properties),
        reader->layer_name,
        properties,
        found.set->properties,
        reader->layer->properties,
        .has_collision_shape =
            element_count(element_child(found.element, "objectgroup"), "objects") > 0};
    struct level_tile *tile = add_level_tile(level, &clues);
    if (level->by_tile)
        tile->symbol = new_text(level->work, "%u", id);
    if (shared)
        reader->undescribed = tile;
    return tile;
}

static void add_part(struct tile_reader *reader, struct layer_part part) {
    struct imported_level *level = reader->map->level;
    struct element layer = reader->layer->element;
    const uint32_t *ids = decode_tile_ids(&reader->map->buffer, layer, part.element, part.box);
    for (int i = 0; i < box_area(part.box); i++) {
        uint64_t id = ids[i];
        if (id == 0)
            continue;
        work_spend(level->work, 4);
        struct cell cell = box_cell(part.box, i);
        struct level_tile *tile = table_pointer(&reader->tiles, &id);
        if (!tile) {
            tile = new_tile(reader, ids[i], cell);
            table_add_pointer(&reader->tiles, &id, tile);
        }
        stack_tile(level, box_index(level->box, cell), tile);
    }
}

void add_tiled_tiles(struct tiled_map *map, const struct tiled_layer *layer) {
    struct tile_reader reader = {map, layer, .layer_name = cell_name(layer->element, layer->name)};
    table_reset(&reader.tiles, map->level->work, 1, 1, 0);
    for (int i = 0; i < count_parts(map, layer->element); i++)
        add_part(&reader, read_part(map, layer->element, i));
}
