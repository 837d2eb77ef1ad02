#include "api/import/tiled/layers.h"

enum layer_use { LEFT_OUT, FOR_THE_REQUEST, IN_USE };

struct layer_walk {
    struct imported_level *level;
    const struct tiled_classes *classes;
    const struct level_choice *choice;
    struct tiled_layer **end; // of the list
    bool has_seen_tiles;
};

// In `wall: 4, empty: 1` the numbers are tile ids. A lone 0 or 1 is a flag.
static json_t *take_aliases(struct work *work, json_t *properties) {
    json_t *aliases = json_object();
    bool are_ids = false;
    const char *key;
    json_t *value;
    json_object_foreach (properties, key, value) {
        struct evidence evidence = {{[ALIAS] = key}};
        json_t *id = typed_value(value);
        if (!json_is_integer(id) || find_clue(work, tile_clues, &evidence).sense == NO_SENSE)
            continue;
        are_ids |= json_integer_value(id) > 1 || flag_sense(key) == NO_SENSE;
        json_object_set_new(aliases, text_in(work, id), json_string_nocheck(key));
    }
    if (!are_ids)
        return NULL;
    json_object_foreach (aliases, key, value)
        json_object_del(properties, json_string_value(value));
    return aliases;
}

static struct tiled_layer read_layer(const struct layer_walk *walk, struct element element,
                                     const struct tiled_layer *group) {
    struct work *work = element_work(element);
    struct level_layer facts = {element_text(element, "name", ""),
                                .class = element_text(element, "class", NULL)};
    element.name = new_text(work, "Layer \"%.64s\"", facts.name);
    facts.properties = with_class_defaults(walk->classes, element, facts.class ? facts.class : "");
    struct tiled_layer layer = {element, .aliases = take_aliases(work, facts.properties)};
    if (group->facts) {
        facts.folder = group->facts->name;
        facts.class = facts.class ? facts.class : group->facts->class;
        json_object_update_missing(facts.properties, group->facts->properties);
    }
    layer.facts = add_level_layer(walk->level, facts);
    layer.offset.x = group->offset.x + element_number(element, "offsetx", 0);
    layer.offset.y = group->offset.y + element_number(element, "offsety", 0);
    return layer;
}

static enum layer_use choose_use(const struct layer_walk *walk, const struct tiled_layer *layer,
                                 enum layer_use groups_use) {
    if (is_layer_chosen(walk->choice, layer->facts->name))
        return IN_USE;
    if (groups_use == LEFT_OUT || element_flag(layer->element, "visible", true))
        return groups_use;
    return counts_when_hidden(walk->level, layer->facts) ? FOR_THE_REQUEST : LEFT_OUT;
}

static void walk_group(struct layer_walk *walk, const struct tiled_layer *group,
                       enum layer_use groups_use) {
    struct imported_level *level = walk->level;
    for (int i = 0, count = element_count(group->element, "layers"); i < count; i++) {
        struct element element = element_item(group->element, "layers", i);
        const char *type = element_text(element, "type", "");
        if (strcmp(type, "imagelayer") == 0) {
            // A picture below all the tiles is the floor.
            level->draws_floor &= walk->has_seen_tiles || !element_flag(element, "visible", true);
            continue;
        }
        struct tiled_layer *layer = NEW_ARRAY(level->work, struct tiled_layer, 1);
        *layer = read_layer(walk, element, group);
        if (!is_one_of(type, "tilelayer objectgroup group"))
            refuse_in(layer->element, INVALID_REQUEST, "has the unknown type \"%.64s\".", type);
        enum layer_use use = choose_use(walk, layer, groups_use);
        layer->facts->is_hidden = use != IN_USE;
        if (is_one_of(type, "group")) {
            layer->facts->is_used = true; // its layers speak for themselves
            walk_group(walk, layer, use);
        } else if (use != LEFT_OUT) {
            layer->has_tiles = is_one_of(type, "tilelayer");
            walk->has_seen_tiles |= layer->has_tiles && use == IN_USE;
            *walk->end = layer;
            walk->end = &layer->above;
        }
    }
}

struct tiled_layer *choose_tiled_layers(struct imported_level *level, struct element map,
                                        const struct tiled_classes *classes,
                                        const struct level_choice *choice) {
    struct tiled_layer *lowest = NULL;
    struct layer_walk walk = {level, classes, choice, &lowest, false};
    walk_group(&walk, &(struct tiled_layer){.element = map},
               choice->layer_names ? LEFT_OUT : IN_USE);
    check_chosen_layers(choice, layer_names(level));
    return lowest;
}
