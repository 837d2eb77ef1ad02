#include "api/import/request/fields.h"

#include <strings.h>

#include "api/text/lines.h"
#include "api/text/spelling.h"

enum field_kind {
    TEXT_FIELD,
    VALUE_FIELD, // a number, a flag, or JSON in a string
    ROUND_FIELD, // 0 is what an editor saves if none was filled in
    LIST_FIELD,  // also names set apart by commas
};

// A field of a weapon or a bonus is a member of a class property, or is written as "weapon.might".
static const struct unit_field {
    const char *part; // NULL: the unit itself
    const char *name;
    enum field_kind kind;
    const char *other_names;
} unit_fields[] = {
    {NULL, "id", TEXT_FIELD, ""},
    {NULL, "name", TEXT_FIELD, ""},
    {NULL, "team", TEXT_FIELD, ""},
    {NULL, "type", TEXT_FIELD, "unit_type move_type"},
    {NULL, "behavior", TEXT_FIELD, "behaviour"},
    {NULL, "move", VALUE_FIELD, "mov movement move_range"},
    {NULL, "hp", VALUE_FIELD, "health hit_points"},
    {NULL, "max_hp", VALUE_FIELD, "max_health"},
    {NULL, "strength", VALUE_FIELD, "str"},
    {NULL, "magic", VALUE_FIELD, "mag"},
    {NULL, "skill", VALUE_FIELD, "skl"},
    {NULL, "speed", VALUE_FIELD, "spd"},
    {NULL, "luck", VALUE_FIELD, "lck"},
    {NULL, "defense", VALUE_FIELD, "defence def"},
    {NULL, "resistance", VALUE_FIELD, "res"},
    {NULL, "constitution", VALUE_FIELD, "con"},
    {NULL, "wakes", ROUND_FIELD, ""},
    {NULL, "arrives", ROUND_FIELD, ""},
    {NULL, "ignores_zones", VALUE_FIELD, ""},
    {NULL, "exerts_zone", VALUE_FIELD, ""},
    {NULL, "weapons", VALUE_FIELD, ""},
    {NULL, "items", VALUE_FIELD, ""},
    {NULL, "stats", VALUE_FIELD, ""},
    {NULL, "tags", LIST_FIELD, ""},
    {"weapon", "name", TEXT_FIELD, ""},
    {"weapon", "type", TEXT_FIELD, "weapon"},
    {"weapon", "dice", TEXT_FIELD, ""},
    {"weapon", "might", VALUE_FIELD, "might"},
    {"weapon", "hit", VALUE_FIELD, "hit"},
    {"weapon", "crit", VALUE_FIELD, "crit"},
    {"weapon", "min_range", VALUE_FIELD, "min_range"},
    {"weapon", "max_range", VALUE_FIELD, "max_range"},
    {"weapon", "weight", VALUE_FIELD, ""},
    {"weapon", "uses", VALUE_FIELD, ""},
    {"weapon", "brave", VALUE_FIELD, ""},
    {"weapon", "reaver", VALUE_FIELD, ""},
    {"weapon", "drain", VALUE_FIELD, ""},
    {"weapon", "arcs", VALUE_FIELD, ""},
    {"weapon", "stationary", VALUE_FIELD, ""},
    {"weapon", "stats", VALUE_FIELD, ""},
    {"weapon", "tags", LIST_FIELD, ""},
    {"weapon", "effective", LIST_FIELD, ""},
    {"weapon", "cannot_target", LIST_FIELD, ""},
    {"bonus", "hit", VALUE_FIELD, ""},
    {"bonus", "avoid", VALUE_FIELD, ""},
    {"bonus", "damage", VALUE_FIELD, ""},
    {"bonus", "defense", VALUE_FIELD, ""},
    {"bonus", "crit", VALUE_FIELD, ""},
    {"bonus", "dodge", VALUE_FIELD, ""},
};

static bool is_own_name(const struct unit_field *field, const char *key) {
    size_t length = field->part ? strlen(field->part) : 0;
    return (!field->part || strncasecmp(key, field->part, length) == 0) &&
           is_one_of(key + length, field->name);
}

static const struct unit_field *find_field(struct imported_level *level, const char *key) {
    work_spend(level->work, 2000);
    for (int i = 0; i < COUNT_OF(unit_fields); i++) {
        const struct unit_field *field = &unit_fields[i];
        if (is_own_name(field, key))
            return field;
        if (is_one_of(key, field->other_names)) {
            NOTE(level, "The property \"%s\" is taken as the %s's \"%s\".", key,
                 field->part ? field->part : "unit", field->name);
            return field;
        }
    }
    return NULL;
}

static json_t *part_of(json_t *unit, const char *part) {
    if (part && !json_object_get(unit, part))
        json_object_set_new(unit, part, json_object());
    return part ? json_object_get(unit, part) : unit;
}

static json_t *field_value(struct work *work, enum field_kind kind, json_t *given) {
    if (kind == TEXT_FIELD)
        return json_is_number(given) ? json_string(text_in(work, given)) : given;
    json_t *value = typed_value(given);
    if (kind != LIST_FIELD || !json_is_string(value))
        return json_deep_copy(value); // the request's own, which may be respelt
    json_t *list = json_array();
    char *rest = new_text(work, "%s", json_string_value(value));
    for (const char *part; (part = strsep(&rest, ","));) {
        struct text name = trim_blanks((struct text){part, strlen(part)}, false);
        if (name.length > 0)
            json_array_append_new(list, json_stringn(name.bytes, name.length));
    }
    return list;
}

static void keep_in_meta(struct imported_level *level, json_t *unit, const char *key,
                         json_t *value) {
    const char *names[COUNT_OF(unit_fields)];
    int count = 0;
    for (; !unit_fields[count].part; count++)
        names[count] = unit_fields[count].name;
    const char *meant = strlen(key) > 3 ? nearest_name(key, names, count) : NULL;
    NOTE(level, "The property \"%.64s\" is no field of a unit, so it is kept in \"meta\".%s", key,
         meant ? new_text(level->work, " Did you mean \"%s\"?", meant) : "");
    json_object_set_nocheck(part_of(unit, "meta"), key, value);
}

// Editors save a property that was never filled in as "", null or [].
static bool is_unset(const json_t *value) {
    return json_is_null(value) || (json_is_string(value) && json_string_length(value) == 0) ||
           (json_is_array(value) && json_array_size(value) == 0);
}

static void set_field(struct imported_level *level, json_t *unit, const char *key, json_t *value) {
    if (is_unset(value))
        return;
    const struct unit_field *field = find_field(level, key);
    if (!field) {
        keep_in_meta(level, unit, key, value);
        return;
    }
    if (field->kind == ROUND_FIELD && json_is_number(value) && json_number_value(value) == 0)
        return;
    json_t *owner = part_of(unit, field->part);
    if (json_object_get(owner, field->name)) {
        NOTE(level,
             "Two properties give \"%s\". The one that is so named is used, or else the first.",
             field->name);
        if (!is_own_name(field, key))
            return;
    }
    json_object_set(owner, field->name, field_value(level->work, field->kind, value));
}

void set_unit_fields(struct imported_level *level, json_t *unit, json_t *properties) {
    const char *key;
    json_t *value;
    json_object_foreach (properties, key, value) {
        json_t *members = is_one_of(key, "weapon bonus") ? typed_value(value) : NULL;
        if (!json_is_object(members))
            set_field(level, unit, key, value);
        const char *name;
        json_t *member;
        json_object_foreach (members, name, member)
            set_field(level, unit, new_text(level->work, "%s.%s", key, name), member);
    }
}

void override_unit_fields(json_t *unit, json_t *fields) {
    const char *key;
    json_t *value;
    json_object_foreach (fields, key, value) {
        if (is_one_of(key, "weapon bonus meta"))
            json_object_update(part_of(unit, key), value);
        else
            json_object_set(unit, key, value);
    }
}

bool has_team(json_t *properties) {
    const char *key;
    json_t *value;
    json_object_foreach (properties, key, value)
        if (is_one_of(key, "team") && !is_unset(value))
            return true;
    return false;
}
