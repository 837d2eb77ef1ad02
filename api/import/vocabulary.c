#include "api/import/vocabulary.h"

struct vocabulary begin_vocabulary(struct notes *notes, const struct ruleset *known) {
    return (struct vocabulary){notes,         known,         json_object(), json_object(),
                               json_object(), json_object(), json_object()};
}

// NULL if it is not text.
static const char *declarable(const struct vocabulary *vocabulary, const json_t *json) {
    const char *text = text_in(vocabulary->notes->work, json);
    return text ? identifier_for(vocabulary->notes->work, text) : NULL;
}

static void declare_type(const struct vocabulary *vocabulary, json_t *owner,
                         const struct name_set *known, json_t *declared, json_t *usual,
                         const char *note) {
    const char *type = declarable(vocabulary, json_object_get(owner, "type"));
    if (!type)
        return;
    json_object_set_new(owner, "type", json_string(type));
    if (find_name(known, type) < 0 && !json_object_get(declared, type)) {
        json_object_set(declared, type, usual);
        add_note_about(vocabulary->notes, type, note);
    }
}

// Respells the names of a list, and adds them to a set.
static void collect_names(const struct vocabulary *vocabulary, json_t *list, json_t *set) {
    size_t i;
    json_t *json;
    json_array_foreach (list, i, json) {
        const char *name = declarable(vocabulary, json);
        if (!name)
            continue;
        json_array_set_new(list, i, json_string(name));
        json_object_set(set, name, json_true());
    }
}

static void declare_tags_and_stats(struct vocabulary *vocabulary, json_t *owner) {
    collect_names(vocabulary, json_object_get(owner, "tags"), vocabulary->tags);
    const char *key;
    json_t *json;
    json_object_foreach (json_object_get(owner, "stats"), key, json) {
        const char *stat = identifier_for(vocabulary->notes->work, key);
        if (find_name(&vocabulary->known->stats, stat) >= 0 ||
            json_object_get(vocabulary->stats, stat))
            continue;
        json_object_set_new(vocabulary->stats, stat, json_integer(0));
        add_note_about(vocabulary->notes, stat, "A new stat is taken as 0 where it is not given");
    }
}

void declare_weapon(struct vocabulary *vocabulary, json_t *weapon) {
    declare_type(vocabulary, weapon, &vocabulary->known->weapon_types, vocabulary->weapon_types,
                 json_object(),
                 "A new weapon type is taken as physical, of range 1, and outside the triangle");
    declare_tags_and_stats(vocabulary, weapon);
    collect_names(vocabulary, json_object_get(weapon, "effective"), vocabulary->targets);
    collect_names(vocabulary, json_object_get(weapon, "cannot_target"), vocabulary->targets);
}

void declare_unit(struct vocabulary *vocabulary, json_t *unit) {
    declare_type(vocabulary, unit, &vocabulary->known->unit_types, vocabulary->unit_types,
                 json_string("infantry"), "A new unit type is taken as a kind of infantry");
    declare_tags_and_stats(vocabulary, unit);
    declare_weapon(vocabulary, json_object_get(unit, "weapon"));
    size_t i;
    json_t *weapon;
    json_array_foreach (json_object_get(unit, "weapons"), i, weapon)
        declare_weapon(vocabulary, weapon);
}

static void set_unless_empty(json_t *owner, const char *key, json_t *value) {
    if (json_object_size(value) + json_array_size(value) > 0)
        json_object_set(owner, key, value);
}

json_t *vocabulary_rules(struct vocabulary *vocabulary) {
    const struct ruleset *known = vocabulary->known;
    const char *tag;
    json_t *json;
    json_object_foreach (vocabulary->targets, tag, json) {
        if (find_name(&known->unit_types, tag) >= 0 || find_name(&known->tags, tag) >= 0 ||
            find_name(&known->statuses, tag) >= 0 || json_object_get(vocabulary->unit_types, tag) ||
            json_object_get(vocabulary->tags, tag))
            continue;
        json_object_set(vocabulary->tags, tag, json_true());
        add_note_about(vocabulary->notes, tag,
                       "What a weapon names and no unit here is, is taken as a tag");
    }
    json_t *tags = json_array();
    json_object_foreach (vocabulary->tags, tag, json)
        if (find_name(&known->tags, tag) < 0)
            json_array_append_new(tags, json_string(tag));

    json_t *rules = json_object();
    set_unless_empty(rules, "unit_types", vocabulary->unit_types);
    set_unless_empty(rules, "weapon_types", vocabulary->weapon_types);
    set_unless_empty(rules, "tags", tags);
    set_unless_empty(rules, "stats", vocabulary->stats);
    return rules;
}
