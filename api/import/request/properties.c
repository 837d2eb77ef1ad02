#include "api/import/request/properties.h"

#include "api/import/fields.h"

static void keep_in_meta(struct notes *notes, json_t *unit, const char *key, json_t *value,
                         const struct known_field *field) {
    const char *meant = field ? NULL : nearest_unit_field(key);
    if (field)
        add_note(notes, "Where the property \"%.64s\" is not %s, it is kept in \"meta\".", key,
                 field_needs(notes->work, field));
    else if (meant)
        add_note(notes, "The property \"%.64s\" is kept in \"meta\". Did you mean \"%s\"?", key,
                 meant);
    else
        add_note_about(notes, key, "Properties that are no field of a unit are kept in \"meta\"");
    json_object_set_nocheck(part_of(unit, "meta"), key, value);
}

// A reference to an object, a point of LDtk, {x, y} or "x,y", all in the editor's cells.
static json_t *cell_value(const struct board *board, json_t *given) {
    const struct imported_level *level = board->level;
    json_t *value = typed_value(given);
    const char *id =
        text_in(level->work, json_is_object(value) ? json_object_get(value, "entityIid") : value);
    if (id && json_object_get(level->places, id))
        value = json_object_get(level->places, id);
    json_t *pair = json_is_string(value) ? split_names(level->work, id, ", ") : NULL;
    json_int_t place[2];
    for (int axis = 0; axis < 2; axis++) {
        json_t *number = json_array_size(pair) == 2
                             ? json_array_get(pair, (size_t)axis)
                             : find_property(level->work, value, axis ? "y cy" : "x cx");
        if (!(number = whole_number(level->work, number)))
            return NULL;
        place[axis] = json_integer_value(number);
    }
    struct cell cell = {(int)place[0], (int)place[1]};
    if (!box_contains(level->box, cell))
        return NULL;
    cell = board_cell(board, (struct cell){cell.x - level->box.left, cell.y - level->box.top});
    return json_pack("{s:i,s:i}", "x", cell.x, "y", cell.y);
}

// A weapon with no might of its own can only be one of the catalog.
static const struct known_field *field_for(const struct game_facts *game, const char *key,
                                           const json_t *value, json_t *properties) {
    struct work *work = game->work;
    const char *name = json_string_value(value);
    if (name && is_one_of(key, "weapon") && json_object_size(game->weapons) > 0 &&
        (known_as(game, game->weapons, name) ||
         !find_property(work, properties, "might mt weapon_might weapon_mt")))
        return find_known_field(work, "weapon", "like");
    return find_unit_field(work, key);
}

static void set_field(const struct board *board, json_t *unit, const char *key, json_t *given,
                      json_t *properties) {
    struct notes *notes = board->level->notes;
    const struct known_field *field = field_for(board->level->game, key, given, properties);
    if (is_unset(given) || (field && is_left_at_zero(notes->work, field, given)))
        return;
    json_t *value = !field                      ? NULL
                    : field->kind == CELL_FIELD ? cell_value(board, given)
                                                : field_value(notes->work, field, given);
    if (!value) {
        keep_in_meta(notes, unit, key, given, field);
        return;
    }
    if (!is_own_name(field, key))
        add_note(notes, "The property \"%.64s\" is taken as the %s's \"%s\".", key, field->part,
                 field->name);
    json_t *owner = strcmp(field->part, "unit") == 0 ? unit : part_of(unit, field->part);
    if (json_object_get(owner, field->name)) {
        add_note(notes,
                 "Two properties give \"%s\". The one that is so named is used, or else the first.",
                 field->name);
        if (!is_own_name(field, key))
            return;
    }
    put_field(owner, field, value);
}

// The members of a class property `weapon` are read as `weapon.might` and so on.
static json_t *read_set(const struct board *board, json_t *properties) {
    json_t *unit = json_object();
    const char *key;
    json_t *value;
    json_object_foreach (properties, key, value) {
        json_t *members = is_one_of(key, "weapon bonus") ? typed_value(value) : NULL;
        if (!json_is_object(members))
            set_field(board, unit, key, value, properties);
        const char *name;
        json_t *member;
        json_object_foreach (members, name, member)
            set_field(board, unit, new_text(board->level->work, "%s.%s", key, name), member,
                      properties);
    }
    return unit;
}

static void lay_over(json_t *unit, json_t *fields) {
    const char *key;
    json_t *value;
    json_object_foreach (fields, key, value) {
        json_t *known = json_object_get(unit, key);
        if (json_is_object(known) && is_one_of(key, "weapon bonus stats meta"))
            json_object_update(known, value);
        else
            json_object_set(unit, key, value);
    }
    if (!json_object_get(fields, "weapon") != !json_object_get(fields, "weapons"))
        json_object_del(unit, json_object_get(fields, "weapon") ? "weapons" : "weapon");
}

// Each set is read apart, so that a unit's own "health" wins over its tile's "hp".
json_t *read_unit_properties(const struct board *board, const struct level_unit *unit) {
    json_t *fields = json_deep_copy(unit->role.fields);
    for (size_t i = json_array_size(unit->property_sets); i-- > 0;)
        lay_over(fields, read_set(board, json_array_get(unit->property_sets, i)));
    return fields;
}

static const struct level_field {
    const char *name;
    json_type type;
} level_fields[] = {
    {"teams", JSON_ARRAY},        {"objectives", JSON_ARRAY}, {"triggers", JSON_ARRAY},
    {"expect", JSON_ARRAY},       {"policies", JSON_OBJECT},  {"round", JSON_INTEGER},
    {"max_rounds", JSON_INTEGER}, {"effort", JSON_INTEGER},   {"rout", JSON_TRUE}};

// A game may have a property of the same name for its own ends, such as a line of text. But JSON
// with a slip in it is refused, since the level would be played without it.
static json_t *level_value(struct call *call, const struct level_field *field, json_t *given) {
    json_t *value = typed_value(given);
    const char *text = json_is_string(value) ? trimmed(&call->work, json_string_value(value)) : "";
    json_error_t error;
    if ((text[0] == '{' || text[0] == '[') && !(value = json_loads(text, 0, &error)))
        refuse(call, INVALID_REQUEST,
               "The level's property \"%s\" is not valid JSON at line %d, column %d: %s.",
               field->name, error.line, error.column, error.text);
    if (field->type == JSON_ARRAY && json_is_object(value) && json_object_size(value) > 0)
        return json_pack("[O]", value);
    if (field->type == JSON_ARRAY)
        return json_is_object(json_array_get(value, 0)) ? value : NULL;
    if (field->type == JSON_TRUE)
        return json_is_boolean(value) ? value : NULL;
    return json_typeof(value) == field->type && !json_equal(value, json_integer(0)) ? value : NULL;
}

json_t *read_level_properties(struct call *call, const struct imported_level *level) {
    json_t *request = json_object();
    for (int i = 0; i < COUNT_OF(level_fields); i++) {
        const char *name = level_fields[i].name;
        json_t *given = find_property(level->work, level->properties, name);
        json_t *value = given ? level_value(call, &level_fields[i], given) : NULL;
        if (value)
            json_object_set_new(request, name, json_deep_copy(value));
        if (given)
            add_note_about(level->notes, name,
                           value ? "Properties of the level that go into the request"
                                 : "Properties of the level that lack the form of the request's "
                                   "field, and are left out");
    }
    return request;
}
