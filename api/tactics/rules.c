#include "api/tactics/rules.h"

#include <math.h>
#include <strings.h>

#include "api/tactics/names.h"

int find_terrain(const struct rules *rules, const char *name) {
    for (int i = 0; i < rules->terrain_count; i++)
        if (strcasecmp(name, rules->terrain[i].name) == 0)
            return i;
    return -1;
}

int read_terrain_name(struct value value, const struct rules *rules) {
    int terrain = find_terrain(rules, read_string(value));
    work_spend(&value.call->work, rules->terrain_count);
    if (terrain >= 0)
        return terrain;
    const char **names = NEW_ARRAY(&value.call->work, const char *, rules->terrain_count);
    for (int i = 0; i < rules->terrain_count; i++)
        names[i] = rules->terrain[i].name;
    return read_choice(value, names, rules->terrain_count); // which refuses, and lists them
}

struct cover read_cover(struct object *object, struct cover cover) {
    cover.defense = read_int_or(field(object, "defense"), -MAX_STAT, MAX_STAT, cover.defense);
    cover.avoid = read_int_or(field(object, "avoid"), -MAX_STAT, MAX_STAT, cover.avoid);
    cover.resistance =
        read_int_or(field(object, "resistance"), -MAX_STAT, MAX_STAT, cover.resistance);
    return cover;
}

static int read_cost_or(struct value value, int fallback) {
    if (json_is_true(value.json))
        refuse_at(value, INVALID_REQUEST, "A cost is a number, or false for cannot enter.");
    return json_is_false(value.json) ? CANNOT_ENTER : read_int_or(value, 1, MAX_STAT, fallback);
}

// A cost of 0 stands for none yet.
static void read_costs(struct value value, int costs[UNIT_TYPES]) {
    if (json_is_object(value.json)) {
        struct object types = open_object(value);
        int fallback = read_cost_or(field(&types, "default"), 0);
        for (int type = 0; type < UNIT_TYPES; type++)
            costs[type] = read_cost_or(field(&types, unit_type_names[type]),
                                       fallback ? fallback : costs[type]);
        close_object(&types);
    } else {
        for (int type = 0; type < UNIT_TYPES; type++)
            costs[type] = read_cost_or(value, costs[type]);
    }
}

static void read_terrain(struct value value, struct terrain *terrain) {
    struct object object = open_object(value);
    struct value cost = field(&object, "cost");
    read_costs(cost, terrain->cost);
    terrain->cover = read_cover(&object, terrain->cover);
    close_object(&object);
    for (int type = 0; type < UNIT_TYPES; type++)
        if (terrain->cost[type] == 0)
            refuse_at(cost, INVALID_REQUEST,
                      "The new terrain \"%s\" needs a cost for every unit type, and has none for "
                      "%s.",
                      terrain->name, unit_type_names[type]);
}

static void read_terrains(struct value value, struct rules *rules) {
    open_object(value);
    struct work *work = &value.call->work;
    size_t most = (size_t)rules->terrain_count + json_object_size(value.json);
    most = most < MAX_TERRAINS ? most : MAX_TERRAINS;
    struct terrain *terrain = NEW_ZEROED(work, struct terrain, most);
    bool *changed = NEW_ZEROED(work, bool, most);
    rules->terrain =
        memcpy(terrain, rules->terrain, (size_t)rules->terrain_count * sizeof *terrain);

    const char *name;
    json_t *json;
    json_object_foreach (value.json, name, json) {
        struct value changes = member(&value, name);
        if (!changes.json)
            continue;
        if (!name[0])
            refuse_at(changes, INVALID_REQUEST, "A terrain's name cannot be empty.");
        if (strlen(name) > MAX_TEXT_BYTES)
            refuse_at(changes, LIMIT_EXCEEDED, "The name is longer than the limit of %d bytes.",
                      MAX_TEXT_BYTES);
        int index = find_terrain(rules, name);
        work_spend(work, rules->terrain_count);
        if (index < 0 && rules->terrain_count == MAX_TERRAINS)
            refuse_at(value, LIMIT_EXCEEDED, "There are more terrains than the limit of %d.",
                      MAX_TERRAINS);
        if (index < 0) {
            index = rules->terrain_count++;
            terrain[index].name = name;
        }
        if (changed[index])
            refuse_at(changes, INVALID_REQUEST,
                      "The terrain \"%s\" is given twice: names match in any letter case.", name);
        changed[index] = true;
        read_terrain(changes, &terrain[index]);
    }
}

// In hundredths.
static int read_weight_or(struct value value, int fallback) {
    if (!value.json)
        return fallback;
    double weight = json_number_value(value.json);
    if (weight > MAX_WEIGHT)
        refuse_at(value, LIMIT_EXCEEDED, "The weight is %.15g; the limit is %d.", weight,
                  MAX_WEIGHT);
    double hundredths = round(weight * 100);
    if (!json_is_number(value.json) || weight < 0 || fabs(weight * 100 - hundredths) > 1e-9)
        refuse_at(value, INVALID_REQUEST,
                  "A weight is a number from 0 to %d with at most two decimals.", MAX_WEIGHT);
    return (int)hundredths;
}

static void read_ratings(struct object *changes, struct rules *rules) {
    for (int rating = 0; rating < RATINGS; rating++) {
        struct object stats = open_optional_object(field(changes, rating_names[rating]));
        int *weights = rules->weights[rating];
        for (int stat = 0; stat < RATED_STATS; stat++)
            weights[stat] = read_weight_or(field(&stats, rated_stat_names[stat]), weights[stat]);
        close_object(&stats);
    }
}

static void read_changes(struct object *changes, struct rules *rules) {
    rules->attack_speed =
        (enum attack_speed_rule)read_choice_or(field(changes, "attack_speed"), attack_speed_names,
                                               ATTACK_SPEED_RULES, (int)rules->attack_speed);
    rules->hit_roll = (enum hit_roll)read_choice_or(field(changes, "hit_roll"), hit_roll_names,
                                                    HIT_ROLLS, (int)rules->hit_roll);
    rules->pass_through =
        (enum pass_through)read_choice_or(field(changes, "pass_through"), pass_through_names,
                                          PASS_THROUGH_RULES, (int)rules->pass_through);
    rules->terrain_defense_against_magic = read_bool_or(
        field(changes, "terrain_defense_against_magic"), rules->terrain_defense_against_magic);
    rules->fliers_get_cover =
        read_bool_or(field(changes, "fliers_get_cover"), rules->fliers_get_cover);
    rules->zone_of_control =
        read_bool_or(field(changes, "zone_of_control"), rules->zone_of_control);
    rules->double_threshold =
        read_int_or(field(changes, "double_threshold"), 1, MAX_STAT, rules->double_threshold);
    rules->crit_multiplier =
        read_int_or(field(changes, "crit_multiplier"), 1, MAX_MULTIPLIER, rules->crit_multiplier);
    rules->effective_multiplier = read_int_or(field(changes, "effective_multiplier"), 1,
                                              MAX_MULTIPLIER, rules->effective_multiplier);
    read_ratings(changes, rules);

    struct object triangle = open_optional_object(field(changes, "triangle"));
    rules->triangle_damage =
        read_int_or(field(&triangle, "damage"), 0, MAX_STAT, rules->triangle_damage);
    rules->triangle_hit = read_int_or(field(&triangle, "hit"), 0, MAX_STAT, rules->triangle_hit);
    close_object(&triangle);

    struct value terrain = field(changes, "terrain");
    if (terrain.json)
        read_terrains(terrain, rules);
}

const struct rules *read_rules(struct value value) {
    if (!value.json || json_is_string(value.json))
        return presets[read_choice_or(value, preset_names, PRESETS, 0)];
    struct object changes = open_object(value);
    struct rules *rules = NEW_ARRAY(&value.call->work, struct rules, 1);
    *rules = *presets[read_choice_or(field(&changes, "base"), preset_names, PRESETS, 0)];
    read_changes(&changes, rules);
    close_object(&changes);
    return rules;
}
