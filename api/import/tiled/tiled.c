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
        if (layer->has_tiles && !layer->facts->is_hidden &&
            (!chosen || (layer->offset.x == 0 && layer->offset.y == 0)))
            chosen = layer;
    return chosen ? chosen->offset : (struct pixel){0};
}

void read_tiled_map(struct imported_level *level, struct element file, struct level_files *files,
                    const struct level_choice *choice) {
    file.name = "The map";
    find_chosen_level(choice, level->levels); // there is only the first
    struct tiled_classes classes = read_tiled_classes(files, file);
    struct tiled_map map = {level,
                            {files, &classes, choice->by_tile},
                            file,
                            .infinite = element_flag(file, "infinite", false)};
    map.geometry = read_tiled_geometry(file);
    map.tilesets = read_tilesets(&map.source, file);
    table_reset(&map.templates, level->work, 1, 1, 0);
    level->draws_floor = true;
    level->properties = with_class_defaults(&classes, file, element_text(file, "class", ""));
    const struct tiled_layer *lowest = choose_tiled_layers(level, file, &classes, choice);
    map.grid_offset = find_grid_offset(lowest);
    for (const struct tiled_layer *layer = lowest; layer; layer = layer->above)
        map.has_wall_layer |= layer_sense(level->work, wall_layer_clues, layer->facts) == BARRIER;

    size_level(level, measure_tiled_map(&map, lowest));
    enum grid_kind shifts = tiled_shifts(&map.geometry, level->box);
    *(map.geometry.orientation == TILED_STAGGERED ? &level->stagger : &level->grid) = shifts;
    for (const struct tiled_layer *layer = lowest; layer; layer = layer->above) {
        if (!layer->has_tiles) {
            add_tiled_objects(&map, layer);
            continue;
        }
        add_tiled_tiles(&map, layer);
        if (layer->offset.x != map.grid_offset.x || layer->offset.y != map.grid_offset.y)
            note_offset(level, layer->facts->name);
    }
}
