#include "api/import/level/game.h"

#include <stddef.h>

#include "api/tactics/rules/read.h"

static const char *without_digits(struct work *work, const char *name) {
    const char *joined = "";
    json_t *words = words_of(work, name);
    for (size_t i = 0; i < json_array_size(words); i++)
        joined = new_text(work, "%s%s", joined, json_string_value(json_array_get(words, i)));
    return joined;
}

// A name with no digits is found under its bare letters too, as "ironaxe".
static json_t *index_names(struct work *work, json_t *object) {
    json_t *index = json_object();
    const char *name;
    json_t *json;
    json_object_foreach (object, name, json) {
        const char *bare = new_text(work, " %s", without_digits(work, name));
        json_object_set_new(index, snake_case(work, name), json_string_nocheck(name));
        if (bare[1] && !strpbrk(name, "0123456789") && !json_object_get(index, bare))
            json_object_set_new(index, bare, json_string_nocheck(name));
    }
    return index;
}

const char *known_as(const struct game_facts *game, const json_t *index, const char *name) {
    struct work *work = game->work;
    if (!name || json_object_size(index) == 0)
        return NULL;
    const json_t *found = json_object_get(index, snake_case(work, name));
    if (!found)
        found = json_object_get(index, new_text(work, " %s", without_digits(work, name)));
    return json_string_value(found);
}

static void check_meaning(const struct game_facts *game, struct value value) {
    if (json_is_object(value.json))
        return;
    if (!json_is_string(value.json))
        refuse_at(value, INVALID_REQUEST,
                  "A meaning is \"nothing\", \"open\", \"blocked\", the name of a terrain, or an "
                  "object with the fields of a unit.");
    const char *name = read_string(value);
    if (!is_one_of(name, "nothing open blocked") && !is_known_terrain(game, name))
        refuse_at(value, INVALID_REQUEST,
                  "%s A meaning may also be \"nothing\", \"open\", \"blocked\" or a unit.",
                  unknown_name(game->work, &game->ruleset->terrains, name));
}

static void read_meanings(struct game_facts *game, struct value value) {
    static const char *const topics[MEANING_TOPICS] = {"tiles", "names", "classes", "layers"};
    struct object meanings = open_optional_object(value);
    for (int topic = 0; topic < MEANING_TOPICS; topic++) {
        struct value list = field(&meanings, topics[topic]);
        game->meanings[topic] = json_object();
        for (struct members all = members_of(&list); next_member(&all);) {
            const char *key = snake_case(game->work, all.value.key);
            check_meaning(game, all.value);
            if (json_object_get(game->meanings[topic], key))
                refuse_given_twice(all.value);
            if (topic == OF_TILES && !strchr(all.value.key, ':'))
                refuse_at(all.value, INVALID_REQUEST,
                          "A tile is named by its tileset and its id there, as in \"dungeon:17\".");
            json_object_set(game->meanings[topic], key, all.value.json);
        }
    }
    close_object(&meanings);
}

struct game_facts read_game_facts(struct value with) {
    struct work *work = &with.call->work;
    open_optional_object(with);
    struct value rules = member(&with, "rules");
    const json_t *catalog = json_object_get(with.json, "catalog");
    struct game_facts game = {.work = work,
                              .request = with.json ? json_copy(with.json) : json_object(),
                              .ruleset = read_rules(rules),
                              .terrains = index_names(work, json_object_get(rules.json, "terrain")),
                              .units = index_names(work, json_object_get(catalog, "units")),
                              .weapons = index_names(work, json_object_get(catalog, "weapons")),
                              .items = index_names(work, json_object_get(catalog, "items"))};
    read_meanings(&game, member(&with, "meanings"));
    json_object_del(game.request, "meanings");
    json_object_del(game.request, "map");
    return game;
}

json_t *stated_meaning(const struct game_facts *game, enum meaning_topic topic, const char *name) {
    if (!name || json_object_size(game->meanings[topic]) == 0)
        return NULL;
    return json_object_get(game->meanings[topic], snake_case(game->work, name));
}

// A circle is for the tactics routes to refuse.
json_t *entry_field(const struct game_facts *game, const char *entry, const char *key) {
    enum { DEEPEST = 64 };
    const json_t *units = json_object_get(json_object_get(game->request, "catalog"), "units");
    for (int depth = 0; depth < DEEPEST && (entry = known_as(game, game->units, entry)); depth++) {
        json_t *value = json_object_get(json_object_get(units, entry), key);
        if (value && !json_is_null(value))
            return value;
        entry = json_string_value(json_object_get(json_object_get(units, entry), "like"));
    }
    return NULL;
}

bool is_known_terrain(const struct game_facts *game, const char *name) {
    return find_name(&game->ruleset->terrains, name) >= 0;
}

bool is_barred_terrain(const struct game_facts *game, const char *name) {
    int terrain = find_name(&game->ruleset->terrains, name);
    return terrain >= 0 &&
           rules_ground(&game->ruleset->rules, terrain, UNIT_INFANTRY)->cost == CANNOT_ENTER;
}

static json_t *by_type(const struct ruleset *ruleset, int terrain, size_t offset) {
    json_t *numbers = json_object();
    bool varies = false;
    for (int type = 0; type < ruleset->unit_types.count; type++) {
        int number =
            *(const int *)((const char *)rules_ground(&ruleset->rules, terrain, type) + offset);
        json_t *value = number == CANNOT_ENTER ? json_false() : json_integer(number);
        json_object_set(numbers, ruleset->unit_types.names[type], value);
        varies |= !json_equal(value, json_object_get(numbers, ruleset->unit_types.names[0]));
    }
    return varies ? numbers : json_object_get(numbers, ruleset->unit_types.names[0]);
}

json_t *changed_terrain(const struct game_facts *game, const char *known, json_t *changes) {
    const struct ruleset *ruleset = game->ruleset;
    int index = find_name(&ruleset->terrains, known);
    work_spend(game->work, 256L * ruleset->unit_types.count);
    json_t *usual = by_type(ruleset, index, offsetof(struct ground, cost));
    json_t *terrain =
        json_pack("{s:o,s:o,s:o,s:o,s:i,s:b}", "cost", usual, "defense",
                  by_type(ruleset, index, offsetof(struct ground, cover.defense)), "avoid",
                  by_type(ruleset, index, offsetof(struct ground, cover.avoid)), "resistance",
                  by_type(ruleset, index, offsetof(struct ground, cover.resistance)), "heal",
                  ruleset->rules.terrain[index].heal, "blocks_sight",
                  ruleset->rules.terrain[index].blocks_sight);
    json_object_update(terrain, changes);
    json_t *costs = json_object_get(changes, "cost");
    if (json_is_object(costs) && !json_object_get(costs, "default"))
        json_object_update_missing(
            costs, json_is_object(usual) ? usual : json_pack("{s:O}", "default", usual));
    return terrain;
}
