#include "api/import/request/units.h"

#include "api/import/request/fields.h"

enum { USUAL_MOVE = 5, USUAL_HP = 20, USUAL_HIT = 100 };

static const char *text_at(struct work *work, json_t *object, const char *key) {
    return text_in(work, json_object_get(object, key));
}

// Its own, or else its object's name or class. A number tells apart those that are the same.
static const char *choose_id(struct imported_level *level, json_t *unit, json_t *object,
                             json_t *uses) {
    const char *given = text_at(level->work, unit, "id");
    if (given)
        return given;
    const char *own = text_at(level->work, object, "name");
    const char *class = text_at(level->work, object, "class");
    const char *choices[] = {own && class && strcmp(own, class) == 0 ? NULL : own,
                             text_at(level->work, unit, "name"), class, "unit"};
    const char *const *name = choices;
    while (!*name)
        name++;
    const char *id = *name;
    for (json_int_t count = json_integer_value(json_object_get(uses, id));
         json_object_get(uses, id);) {
        id = new_text(level->work, "%s_%d", *name, (int)++count);
        json_object_set_new(uses, *name, json_integer(count));
    }
    json_object_set_new(uses, id, json_integer(1));
    return id;
}

static void guess_field(struct imported_level *level, const char *id, json_t *owner,
                        const char *key, json_t *value) {
    if (json_object_get(owner, key))
        return;
    json_object_set(owner, key, value);
    NOTE(level, "The unit \"%.64s\" is given %s %s, since it has none.", id, key,
         json_dumps(value, JSON_ENCODE_ANY));
}

static void complete_weapon(struct imported_level *level, const char *id, json_t *unit) {
    json_t *weapon = json_object_get(unit, "weapon");
    if (!weapon)
        return;
    if (!json_object_get(weapon, "might")) {
        NOTE(level, "The unit \"%.64s\" is left unarmed, since its weapon has no \"might\".", id);
        json_object_del(unit, "weapon");
        return;
    }
    guess_field(level, id, weapon, "type", json_string("sword"));
    guess_field(level, id, weapon, "hit", json_integer(USUAL_HIT));
}

static void complete_unit(struct imported_level *level, json_t *unit, json_t *object,
                          json_t *uses) {
    const char *id = choose_id(level, unit, object, uses);
    json_object_set_new(unit, "id", json_string(id));
    json_t *class = json_object_get(object, "class");
    if (is_one_of(json_string_value(class), "cavalry flying armored"))
        guess_field(level, id, unit, "type",
                    json_string(snake_case(level->work, json_string_value(class))));
    guess_field(level, id, unit, "move", json_integer(USUAL_MOVE));
    if (!json_object_get(unit, "max_hp"))
        guess_field(level, id, unit, "hp", json_integer(USUAL_HP));
    complete_weapon(level, id, unit);
}

static bool is_on_map(const struct imported_level *level, json_t *object) {
    json_int_t x = json_integer_value(json_object_get(object, "x"));
    json_int_t y = json_integer_value(json_object_get(object, "y"));
    return x >= 0 && x < level->box.width && y >= 0 && y < level->box.height;
}

// NULL if the object is no unit.
static json_t *start_unit(struct imported_level *level, json_t *object, size_t index) {
    json_t *properties = json_object_get(object, "properties");
    if (!has_team(properties)) {
        NOTE(level,
             "Objects of the layer \"%.64s\" that have no property \"team\" play no part in the "
             "request.",
             json_string_value(json_object_get(object, "layer")));
        return NULL;
    }
    if (!is_on_map(level, object)) {
        NOTE(level, "Object %zu, \"%.64s\", has a team but lies off the map, so it is no unit.",
             index, json_string_value(json_object_get(object, "name")));
        return NULL;
    }
    json_t *unit = json_pack("{s:O,s:O}", "x", json_object_get(object, "x"), "y",
                             json_object_get(object, "y"));
    // Each set is read apart, so that a unit's own "health" wins over its tile's "hp".
    json_t *sets = json_array_get(level->property_sets, index);
    for (size_t i = json_array_size(sets); i-- > 0;) {
        json_t *fields = json_object();
        set_unit_fields(level, fields, json_array_get(sets, i));
        override_unit_fields(unit, fields);
    }
    return unit;
}

json_t *make_units(struct imported_level *level) {
    json_t *units = json_array();
    json_t *sources = json_array();
    json_t *uses = json_object(); // of each id. Those that the file gives are taken first.
    size_t i;
    json_t *json;
    json_array_foreach (level->objects, i, json) {
        json_t *unit = start_unit(level, json, i);
        if (!unit)
            continue;
        json_array_append(units, unit);
        json_array_append(sources, json);
        const char *id = text_at(level->work, unit, "id");
        if (id)
            json_object_set_new(uses, id, json_integer(1));
    }
    json_array_foreach (units, i, json)
        complete_unit(level, json, json_array_get(sources, i), uses);
    return units;
}
