#include "api/import/request/vocabulary.h"

static const char built_in_types[] = "infantry cavalry flying armored";

struct vocabulary {
    struct imported_level *level;
    json_t *teams, *unit_types, *weapon_types, *tags, *stats; // each by name
    json_t *targets; // what weapons are effective against or cannot target: types or tags
};

// As rules can declare it; NULL if it is not text.
static const char *declarable(struct work *work, const json_t *json) {
    const char *text = text_in(work, json);
    const char *name = text ? snake_case(work, text) : NULL;
    return name && name[0] >= '0' && name[0] <= '9' ? new_text(work, "_%s", name) : name;
}

// Gives the name if it is new, and respells the field if it must be.
static const char *new_name(struct vocabulary *known, json_t *owner, const char *key,
                            const char *built_in) {
    struct work *work = known->level->work;
    const char *name = declarable(work, json_object_get(owner, key));
    if (!name)
        return NULL;
    json_object_set_new(owner, key, json_string(name));
    return is_plainly_one_of(name, built_in) ? NULL : name;
}

// Respells the names of a list, and adds them to a set.
static void collect_names(struct work *work, json_t *list, json_t *set) {
    size_t i;
    json_t *json;
    json_array_foreach (list, i, json) {
        const char *name = declarable(work, json);
        if (!name)
            continue;
        json_array_set_new(list, i, json_string(name));
        json_object_set(set, name, json_true());
    }
}

static void declare_tags_and_stats(struct vocabulary *known, json_t *owner) {
    struct work *work = known->level->work;
    collect_names(work, json_object_get(owner, "tags"), known->tags);
    const char *stat;
    json_t *json;
    json_object_foreach (json_object_get(owner, "stats"), stat, json) {
        json_object_set_new(known->stats, snake_case(work, stat), json_integer(0));
        NOTE(known->level, "The stat \"%.64s\" is taken as 0 where it is not given.", stat);
    }
}

static void declare_weapon(struct vocabulary *known, json_t *weapon) {
    const char *type =
        new_name(known, weapon, "type", "sword lance axe bow magic anima light dark");
    if (type) {
        json_object_set_new(known->weapon_types, type, json_object());
        NOTE(
            known->level,
            "The weapon type \"%.64s\" is taken as physical, of range 1, and outside the triangle.",
            type);
    }
    declare_tags_and_stats(known, weapon);
    collect_names(known->level->work, json_object_get(weapon, "effective"), known->targets);
    collect_names(known->level->work, json_object_get(weapon, "cannot_target"), known->targets);
}

static void declare_unit(struct vocabulary *known, json_t *unit) {
    const char *team = text_in(known->level->work, json_object_get(unit, "team"));
    if (team) {
        team = snake_case(known->level->work, team);
        json_object_set_new(unit, "team", json_string(team));
        json_object_set(known->teams, team, json_true());
    }
    const char *type = new_name(known, unit, "type", built_in_types);
    if (type) {
        json_object_set_new(known->unit_types, type, json_string("infantry"));
        NOTE(known->level, "The unit type \"%.64s\" is taken as a kind of infantry.", type);
    }
    declare_tags_and_stats(known, unit);
    declare_weapon(known, json_object_get(unit, "weapon"));
    size_t i;
    json_t *weapon;
    json_array_foreach (json_object_get(unit, "weapons"), i, weapon)
        declare_weapon(known, weapon);
}

// The default teams keep their order and sides. Others follow as they come in the file.
static json_t *list_teams(struct vocabulary *known) {
    static const char *const usual[][2] = {
        {"player", "player"}, {"enemy", "enemy"}, {"ally", "player"}};
    json_t *teams = json_array();
    for (int i = 0; i < COUNT_OF(usual); i++)
        if (json_object_del(known->teams, usual[i][0]) == 0)
            json_array_append_new(teams,
                                  json_pack("{s:s,s:s}", "name", usual[i][0], "side", usual[i][1]));
    const char *name;
    json_t *json;
    json_object_foreach (known->teams, name, json) {
        json_array_append_new(teams, json_pack("{s:s}", "name", name));
        NOTE(known->level,
             "The team \"%.64s\" is taken as a side of its own, with phase %zu of the round.", name,
             json_array_size(teams));
    }
    return json_object_size(known->teams) > 0 ? teams : NULL;
}

static void set_unless_empty(json_t *owner, const char *key, json_t *value) {
    if (json_object_size(value) + json_array_size(value) > 0)
        json_object_set(owner, key, value);
}

void declare_vocabulary(struct imported_level *level, json_t *request) {
    struct vocabulary known = {level,         json_object(), json_object(), json_object(),
                               json_object(), json_object(), json_object()};
    size_t i;
    json_t *json;
    json_array_foreach (json_object_get(request, "units"), i, json)
        declare_unit(&known, json);
    const char *tag;
    json_object_foreach (known.targets, tag, json) {
        if (is_plainly_one_of(tag, built_in_types) || json_object_get(known.unit_types, tag) ||
            json_object_get(known.tags, tag))
            continue;
        json_object_set(known.tags, tag, json_true());
        NOTE(level, "A weapon names \"%.64s\", which no unit is, so it is taken as a tag.", tag);
    }
    json_t *tags = json_array();
    json_object_foreach (known.tags, tag, json)
        json_array_append_new(tags, json_string(tag));

    json_t *rules = json_object_get(request, "rules");
    set_unless_empty(rules, "unit_types", known.unit_types);
    set_unless_empty(rules, "weapon_types", known.weapon_types);
    set_unless_empty(rules, "tags", tags);
    set_unless_empty(rules, "stats", known.stats);
    set_unless_empty(request, "teams", list_teams(&known));
}
