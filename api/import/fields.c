#include "api/import/fields.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "api/limits.h"
#include "api/text/spelling.h"
#include "core/base/numbers.h"

static const struct known_field known_fields[] = {
    {"unit", "id", TEXT_FIELD, "", false},
    {"unit", "name", TEXT_FIELD, "", false},
    {"unit", "like", TEXT_FIELD, "", false},
    {"unit", "team", TEXT_FIELD, "faction team_id team_index", false},
    {"unit", "type", TEXT_FIELD, "unit_type move_type movement_type", false},
    {"unit", "behavior", BEHAVIOR_FIELD, "behaviour", false},
    {"unit", "move", NUMBER_FIELD, "mov moves movement move_range", false},
    {"unit", "hp", POSITIVE_FIELD, "health hit_points", false},
    {"unit", "max_hp", POSITIVE_FIELD, "max_health hp_max", false},
    {"unit", "strength", NUMBER_FIELD, "str", false},
    {"unit", "magic", NUMBER_FIELD, "mag", false},
    {"unit", "skill", NUMBER_FIELD, "skl", false},
    {"unit", "speed", NUMBER_FIELD, "spd", false},
    {"unit", "luck", NUMBER_FIELD, "lck", false},
    {"unit", "defense", NUMBER_FIELD, "defence def", false},
    {"unit", "resistance", NUMBER_FIELD, "res", false},
    {"unit", "constitution", NUMBER_FIELD, "con", false},
    {"unit", "wakes", POSITIVE_FIELD, "", false},
    {"unit", "arrives", POSITIVE_FIELD, "", false},
    {"unit", "alert", POSITIVE_FIELD, "", false},
    {"unit", "goal", CELL_FIELD, "", false},
    {"unit", "reserve", FLAG_FIELD, "", false},
    {"unit", "initiative", SIGNED_FIELD, "", false},
    {"unit", "equipped", NUMBER_FIELD, "", false},
    {"unit", "statuses", LIST_FIELD, "", false},
    {"unit", "ignores_zones", FLAG_FIELD, "", false},
    {"unit", "exerts_zone", FLAG_FIELD, "", false},
    {"unit", "weapons", LIST_FIELD, "", false},
    {"unit", "items", LIST_FIELD, "item", false},
    {"unit", "tags", LIST_FIELD, "", false},
    {"unit", "stats", OBJECT_FIELD, "", false},
    {"weapon", "name", TEXT_FIELD, "", false},
    {"weapon", "like", TEXT_FIELD, "", false},
    {"weapon", "type", TEXT_FIELD, "weapon", true},
    {"weapon", "dice", TEXT_FIELD, "", false},
    {"weapon", "might", NUMBER_FIELD, "mt", true},
    {"weapon", "hit", NUMBER_FIELD, "hit_rate", true},
    {"weapon", "crit", SIGNED_FIELD, "crt critical crit_rate", true},
    {"weapon", "range", RANGE_FIELD, "rng", false},
    {"weapon", "min_range", POSITIVE_FIELD, "range_min", true},
    {"weapon", "max_range", POSITIVE_FIELD, "range_max", true},
    {"weapon", "weight", NUMBER_FIELD, "wt", false},
    {"weapon", "uses", NUMBER_FIELD, "durability", false},
    {"weapon", "brave", FLAG_FIELD, "", false},
    {"weapon", "reaver", FLAG_FIELD, "", false},
    {"weapon", "drain", FLAG_FIELD, "", false},
    {"weapon", "arcs", FLAG_FIELD, "", false},
    {"weapon", "stationary", FLAG_FIELD, "", false},
    {"weapon", "tags", LIST_FIELD, "", false},
    {"weapon", "effective", LIST_FIELD, "effective_against", false},
    {"weapon", "cannot_target", LIST_FIELD, "", false},
    {"weapon", "inflicts", LIST_FIELD, "", true},
    {"weapon", "cooldown", TEXT_FIELD, "", false},
    {"weapon", "area", AREA_FIELD, "", false},
    {"weapon", "stats", OBJECT_FIELD, "", false},
    {"bonus", "hit", SIGNED_FIELD, "", false},
    {"bonus", "avoid", SIGNED_FIELD, "", false},
    {"bonus", "damage", SIGNED_FIELD, "", false},
    {"bonus", "defense", SIGNED_FIELD, "", false},
    {"bonus", "crit", SIGNED_FIELD, "", false},
    {"bonus", "dodge", SIGNED_FIELD, "", false},
    {"item", "name", TEXT_FIELD, "", false},
    {"item", "like", TEXT_FIELD, "", false},
    {"item", "heal", POSITIVE_FIELD, "heals healing", false},
    {"item", "range", RANGE_FIELD, "rng", false},
    {"item", "min_range", NUMBER_FIELD, "range_min", false},
    {"item", "max_range", NUMBER_FIELD, "range_max", false},
    {"item", "uses", NUMBER_FIELD, "durability", false},
    {"item", "grants", LIST_FIELD, "", false},
    {"item", "cures", LIST_FIELD, "", false},
    {"item", "cooldown", TEXT_FIELD, "", false},
};

static const char *without_part(const char *part, const char *key) {
    return strncasecmp(key, part, strlen(part)) == 0 ? key + strlen(part) : key;
}

bool is_own_name(const struct known_field *field, const char *key) {
    const char *rest = without_part(field->part, key);
    return (rest == key) == (strcmp(field->part, "unit") == 0) && is_one_of(rest, field->name);
}

static bool is_named(const struct known_field *field, const char *key) {
    return is_one_of(key, field->name) || is_one_of(key, field->other_names);
}

const struct known_field *find_known_field(struct work *work, const char *part, const char *key) {
    work_spend(work, 1000);
    for (int i = 0; i < COUNT_OF(known_fields); i++) {
        const struct known_field *field = &known_fields[i];
        if (strcmp(field->part, part) == 0 &&
            (is_named(field, key) || is_named(field, without_part(part, key))))
            return field;
    }
    return NULL;
}

const struct known_field *find_unit_field(struct work *work, const char *key) {
    const struct known_field *field = find_known_field(work, "unit", key);
    if (field)
        return field;
    if (without_part("bonus", key) != key)
        return find_known_field(work, "bonus", key);
    field = find_known_field(work, "weapon", key);
    return field && (field->goes_bare || without_part("weapon", key) != key) ? field : NULL;
}

const char *nearest_unit_field(const char *key) {
    const char *names[COUNT_OF(known_fields)];
    int count = 0;
    for (; strcmp(known_fields[count].part, "unit") == 0; count++)
        names[count] = known_fields[count].name;
    const char *meant = strlen(key) > 3 ? nearest_name(key, names, count) : NULL;
    return meant && abs((int)strlen(meant) - (int)strlen(key)) <= 1 ? meant : NULL;
}

static const char digits[] = "0123456789";

// With three digits after it, a point or a comma may set off thousands.
json_t *whole_number(struct work *work, json_t *given) {
    enum { MOST_DIGITS = 9 };
    const char *text = trimmed(work, text_or_empty(work, given));
    size_t sign = strncmp(text, "\xe2\x88\x92", 3) == 0 ? 3 : text[0] == '-' || text[0] == '+';
    size_t length = strspn(text + sign, digits);
    const char *rest = text + sign + length;
    if ((*rest == '.' || *rest == ',') && strspn(rest + 1, "0") != 3)
        rest += 1 + strspn(rest + 1, "0");
    rest = trimmed(work, rest);
    if (length == 0 || length > MOST_DIGITS || (rest[0] && strcmp(rest, "%") != 0))
        return NULL;
    long number = strtol(text + sign, NULL, 10);
    return json_integer(sign && text[0] != '+' ? -number : number);
}

static int least_of(const struct known_field *field) {
    if (field->kind == RANGE_FIELD)
        return strcmp(field->part, "weapon") == 0;
    return field->kind == SIGNED_FIELD ? -MAX_STAT : field->kind == POSITIVE_FIELD;
}

static int most_of(const struct known_field *field) {
    return strstr(field->name, "range") ? MAX_WEAPON_RANGE : MAX_STAT;
}

static json_t *number_value(struct work *work, const struct known_field *field, json_t *given) {
    json_t *number = whole_number(work, given);
    json_int_t value = json_integer_value(number);
    return value >= least_of(field) && value <= most_of(field) ? number : NULL;
}

// A 0 in front is the mark of a date, such as "01-02".
static json_t *range_value(struct work *work, const struct known_field *field, json_t *given) {
    static const char *const dashes[] = {"-", "\xe2\x80\x93", "\xe2\x80\x94", "~", "..", "to"};
    const char *text = text_or_empty(work, given);
    const char *far = text;
    for (int i = 0; i < COUNT_OF(dashes) && far == text; i++) {
        const char *dash = strstr(text, dashes[i]);
        if (dash) {
            given = json_stringn_nocheck(text, (size_t)(dash - text));
            far = dash + strlen(dashes[i]);
        }
    }
    json_t *least = number_value(work, field, given);
    json_t *most = number_value(work, field, json_string_nocheck(far));
    if (!least || !most || json_integer_value(least) > json_integer_value(most) ||
        (far[0] == '0' && strspn(far, digits) > 1))
        return NULL;
    return json_pack("{s:O,s:O}", "min_range", least, "max_range", most);
}

static json_t *flag_value(struct work *work, json_t *given) {
    const char *text = text_or_empty(work, given);
    if (is_one_of(text, "true yes y x 1 \xe2\x9c\x93 \xe2\x9c\x94"))
        return json_true();
    return is_one_of(text, "false no n 0") ? json_false() : json_is_boolean(given) ? given : NULL;
}

static json_t *area_value(struct work *work, const char *text) {
    json_t *words = split_names(work, text, " ,");
    const char *shape = text_or_empty(work, json_array_get(words, 0));
    json_t *size = whole_number(work, json_array_get(words, 1));
    bool has_friends = is_one_of(text_or_empty(work, json_array_get(words, 2)), "friends");
    if (!is_one_of(shape, "burst line cone") || !size || json_array_size(words) != 2U + has_friends)
        return NULL;
    return json_pack("{s:s,s:O,s:O*}", "shape", snake_case(work, shape), "size", size, "friends",
                     has_friends ? json_true() : NULL);
}

// Lists and objects are copied, since their names may be respelt.
json_t *field_value(struct work *work, const struct known_field *field, json_t *given) {
    const char *text = text_in(work, given);
    json_t *typed = typed_value(given);
    switch (field->kind) {
    case TEXT_FIELD:
        return text && strlen(text) <= MAX_TEXT_BYTES ? json_string_nocheck(text) : NULL;
    case BEHAVIOR_FIELD:
        return text && is_one_of(text, "free guard hold idle") ? given : NULL;
    case FLAG_FIELD:
        return flag_value(work, given);
    case RANGE_FIELD:
        return range_value(work, field, given);
    case LIST_FIELD:
        return json_is_array(typed) ? json_deep_copy(typed)
               : text               ? split_names(work, text, ",;\r\n")
                                    : NULL;
    case OBJECT_FIELD:
        return json_is_object(typed) ? json_deep_copy(typed) : NULL;
    case AREA_FIELD:
        return json_is_object(typed) ? typed : text ? area_value(work, text) : NULL;
    case CELL_FIELD:
        return NULL;
    default:
        return number_value(work, field, given);
    }
}

bool is_left_at_zero(struct work *work, const struct known_field *field, const json_t *given) {
    return is_one_of(field->name, "wakes arrives alert goal") &&
           strcmp(text_or_empty(work, given), "0") == 0;
}

const char *field_needs(struct work *work, const struct known_field *field) {
    static const char *const needs[] = {[TEXT_FIELD] = "a name of at most 256 bytes",
                                        [BEHAVIOR_FIELD] = "free, guard, hold or idle",
                                        [FLAG_FIELD] = "yes or no",
                                        [LIST_FIELD] = "names with commas",
                                        [OBJECT_FIELD] = "a JSON object",
                                        [AREA_FIELD] = "an area such as burst 1, line 3 or cone 2",
                                        [CELL_FIELD] = "an object or a cell on the map"};
    if (needs[field->kind])
        return needs[field->kind];
    return new_text(work, "%s from %d to %d",
                    field->kind == RANGE_FIELD ? "a range such as 2 or 1-2," : "a whole number",
                    least_of(field), most_of(field));
}

void put_field(json_t *owner, const struct known_field *field, json_t *value) {
    if (field->kind == RANGE_FIELD && json_is_object(value))
        json_object_update(owner, value);
    else
        json_object_set(owner, field->name, value);
}

json_t *part_of(json_t *owner, const char *key) {
    if (!json_object_get(owner, key))
        json_object_set_new(owner, key, json_object());
    return json_object_get(owner, key);
}
