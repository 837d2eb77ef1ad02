#include "api/import/tiled/layers.h"

#include "api/import/tiled/properties.h"

struct layer_walk {
    struct imported_level *level;
    const struct level_choice *choice;
    struct tiled_layer **end; // of the list
};

static struct tiled_layer read_layer(struct element element, const struct tiled_layer *group) {
    const char *name = element_text(element, "name", "");
    element.name = new_text(element_work(element), "Layer \"%.64s\"", name);
    struct tiled_layer layer = {element, name, .properties = read_tiled_properties(element)};
    json_object_update_missing(layer.properties, group->properties);
    layer.offset.x = group->offset.x + element_number(element, "offsetx", 0);
    layer.offset.y = group->offset.y + element_number(element, "offsety", 0);
    return layer;
}

// A layer is in use if `layers` names it, or if it is visible and its group is in use.
static void walk_group(struct layer_walk *walk, const struct tiled_layer *group,
                       bool group_in_use) {
    struct imported_level *level = walk->level;
    for (int i = 0, count = element_count(group->element, "layers"); i < count; i++) {
        struct tiled_layer *layer = NEW_ARRAY(level->work, struct tiled_layer, 1);
        *layer = read_layer(element_item(group->element, "layers", i), group);
        const char *type = element_text(layer->element, "type", "");
        if (strcmp(type, "imagelayer") == 0)
            continue;
        if (!is_one_of(type, "tilelayer objectgroup group"))
            refuse_in(layer->element, INVALID_REQUEST, "has the unknown type \"%.64s\".", type);
        json_array_append_new(level->layers, json_string_nocheck(layer->name));
        bool in_use = is_layer_chosen(walk->choice, layer->name) ||
                      (group_in_use && element_flag(layer->element, "visible", true));
        if (group_in_use && !in_use)
            NOTE(level,
                 "The layer \"%.64s\" is hidden, so it is left out. Name it in \"layers\" to use "
                 "it.",
                 layer->name);
        if (is_one_of(type, "group")) {
            walk_group(walk, layer, in_use);
        } else if (in_use) {
            layer->has_tiles = is_one_of(type, "tilelayer");
            *walk->end = layer;
            walk->end = &layer->above;
        }
    }
}

struct tiled_layer *choose_tiled_layers(struct imported_level *level, struct element map,
                                        const struct level_choice *choice) {
    struct tiled_layer *lowest = NULL;
    struct layer_walk walk = {level, choice, &lowest};
    walk_group(&walk, &(struct tiled_layer){.element = map}, !choice->layer_names);
    check_chosen_layers(choice, level->layers);
    return lowest;
}
