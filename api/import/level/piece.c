#include "api/import/level/piece.h"

const char *piece_label(const struct piece *piece) {
    const char *const *names = piece->evidence.names;
    return names[LABEL] ? names[LABEL] : names[VALUE] ? names[VALUE] : names[CLASS];
}

bool is_unset(const json_t *value) {
    return json_is_null(value) || (json_is_string(value) && json_string_length(value) == 0) ||
           (json_is_array(value) && json_array_size(value) == 0);
}

json_t *find_property(struct work *work, json_t *properties, const char *names) {
    const char *key;
    json_t *value;
    json_object_foreach (properties, key, value) {
        work_spend(work, 32);
        if (is_one_of(key, names) && !is_unset(value))
            return value;
    }
    return NULL;
}

struct evidence evidence_of(struct work *work, const struct piece *piece) {
    struct evidence evidence = piece->evidence;
    evidence.names[LAYER] = piece->is_art ? NULL : piece->layer->name;
    evidence.names[LAYER_CLASS] = piece->layer->class;
    evidence.names[FOLDER] = piece->layer->folder;
    evidence.names[KIND] = json_string_value(find_property(
        work, piece->properties, "type kind class tile_type terrain_type terrain_name"));
    const char *tags = NULL;
    for (size_t i = 0; i < json_array_size(piece->tags); i++)
        tags = new_text(work, "%.256s %.64s", tags ? tags : "",
                        text_or_empty(work, json_array_get(piece->tags, i)));
    evidence.names[TAGS] = tags;
    return evidence;
}

static void add_stated(json_t *list, const struct game_facts *game, enum meaning_topic topic,
                       const char *name) {
    json_t *meaning = stated_meaning(game, topic, name);
    if (meaning)
        json_array_append(list, meaning);
}

json_t *stated_meanings(const struct game_facts *game, const struct piece *piece) {
    const char *const *names = piece->evidence.names;
    const char *label = piece_label(piece);
    json_t *list = json_array();
    add_stated(list, game, OF_TILES, piece->tile_key);
    add_stated(list, game, OF_NAMES, piece->is_object ? names[NAME] : label);
    for (size_t i = 0; i < json_array_size(piece->tags); i++)
        add_stated(list, game, OF_NAMES, json_string_value(json_array_get(piece->tags, i)));
    add_stated(list, game, OF_NAMES, names[GROUP]);
    add_stated(list, game, OF_CLASSES, label);
    if (piece->is_art)
        return list;
    if (!label && !piece->is_object)
        add_stated(list, game, OF_NAMES, piece->number ? piece->number : piece->layer->name);
    add_stated(list, game, OF_LAYERS, piece->layer->name);
    add_stated(list, game, OF_CLASSES, piece->layer->class);
    add_stated(list, game, OF_LAYERS, piece->layer->folder);
    return list;
}

enum sense layer_sense(struct work *work, const struct clue *clues,
                       const struct level_layer *layer) {
    struct evidence evidence = {
        {[LAYER] = layer->name, [LAYER_CLASS] = layer->class, [FOLDER] = layer->folder}};
    return find_clue(work, clues, &evidence).sense;
}
