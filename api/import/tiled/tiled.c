#include "api/import/tiled/tiled.h"

#include "api/import/tiled/objects.h"
#include "api/import/tiled/tiles.h"

// JSON before Tiled 1.0 has no "type".
bool is_tiled_map(struct element file) {
    const char *type = element_text(file, "type", NULL);
    return type ? strcmp(type, "map") == 0
                : element_get(file, "layers") && element_get(file, "tilewidth");
}

// None if any tile layer has none, or else that of the lowest.
static struct pixel find_grid_offset(const struct tiled_layer *layer) {
    const struct tiled_layer *chosen = NULL;
    for (; layer; layer = layer->above)
        if (layer->has_tiles && (!chosen || (layer->offset.x == 0 && layer->offset.y == 0)))
            chosen = layer;
    return chosen ? chosen->offset : (struct pixel){0};
}

void read_tiled_map(struct imported_level *level, struct element file, struct level_files *files,
                    const struct level_choice *choice) {
    file.name = "The map";
    find_chosen_level(choice, level->levels); // there is only the first
    struct tiled_map map = {level, files, file, .infinite = element_flag(file, "infinite", false)};
    map.geometry = read_tiled_geometry(file);
    map.tilesets = read_tilesets(files, file);
    table_reset(&map.templates, level->work, 1, 1, 0);
    const struct tiled_layer *lowest = choose_tiled_layers(level, file, choice);
    map.grid_offset = find_grid_offset(lowest);

    size_level(level, measure_tiled_map(&map, lowest));
    level->grid = tiled_grid_name(&map.geometry, level->box);
    level->draws_floor = true;
    for (const struct tiled_layer *layer = lowest; layer; layer = layer->above) {
        if (!layer->has_tiles) {
            add_tiled_objects(&map, layer);
            continue;
        }
        add_tiled_tiles(&map, layer);
        if (layer->offset.x != map.grid_offset.x || layer->offset.y != map.grid_offset.y)
            note_offset(level, layer->name);
    }
}
