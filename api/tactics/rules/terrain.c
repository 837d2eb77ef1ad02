#include "api/tactics/rules/terrain.h"

#include <strings.h>

typedef int number_reader(struct value value);

static int read_cost(struct value value) {
    if (json_is_true(value.json))
        refuse_at(value, INVALID_REQUEST, "A cost is a number, or false for cannot enter.");
    return json_is_false(value.json) ? CANNOT_ENTER : read_int(value, 1, MAX_STAT);
}

static int read_cover(struct value value) {
    return read_int(value, -MAX_STAT, MAX_STAT);
}

static int *number_in(struct ground *ground, size_t offset) {
    return (int *)((char *)ground + offset);
}

// One of a ground's numbers: the same for all unit types, or an object with one for each.
static void read_by_type(struct value value, const struct ruleset *ruleset, struct ground *grounds,
                         size_t offset, number_reader *read) {
    bool by_type = json_is_object(value.json);
    bool named[MOST_UNIT_TYPES + 1] = {false}; // the last is `default`
    struct value fallback = by_type ? (struct value){0} : value;
    for (struct members all = by_type ? members_of(&value) : (struct members){0};
         next_member(&all);) {
        bool is_default = strcasecmp(all.value.key, "default") == 0;
        int type = is_default ? MOST_UNIT_TYPES : read_known_key(all.value, &ruleset->unit_types);
        if (named[type])
            refuse_given_twice(all.value);
        named[type] = true;
        if (is_default)
            fallback = all.value;
        else
            *number_in(&grounds[type], offset) = read(all.value);
    }
    int number = fallback.json ? read(fallback) : 0;
    for (int type = 0; fallback.json && type < BUILT_IN_UNIT_TYPES; type++)
        if (!named[type])
            *number_in(&grounds[type], offset) = number;
    for (int type = BUILT_IN_UNIT_TYPES; type < ruleset->unit_types.count; type++)
        if (!named[type])
            *number_in(&grounds[type], offset) =
                *number_in(&grounds[ruleset->rules.built_in_types[type]], offset);
    work_spend(&value.call->work, ruleset->unit_types.count);
}

static void read_terrain(struct value value, const struct ruleset *ruleset, struct terrain *terrain,
                         struct ground *grounds) {
    struct object object = open_object(value);
    struct value cost = field(&object, "cost");
    read_by_type(cost, ruleset, grounds, offsetof(struct ground, cost), read_cost);
    read_by_type(field(&object, "defense"), ruleset, grounds,
                 offsetof(struct ground, cover.defense), read_cover);
    read_by_type(field(&object, "avoid"), ruleset, grounds, offsetof(struct ground, cover.avoid),
                 read_cover);
    read_by_type(field(&object, "resistance"), ruleset, grounds,
                 offsetof(struct ground, cover.resistance), read_cover);
    terrain->blocks_sight = read_bool_or(field(&object, "blocks_sight"), false);
    terrain->heal = read_int_or(field(&object, "heal"), -100, 100, 0);
    close_object(&object);
    for (int type = 0; type < BUILT_IN_UNIT_TYPES; type++)
        if (grounds[type].cost == 0)
            refuse_at(cost, INVALID_REQUEST,
                      "The new terrain \"%s\" needs a cost for every unit type, and has none for "
                      "%s.",
                      value.key, ruleset->unit_types.names[type]);
}

static int add_terrain(struct value value, struct ruleset *ruleset) {
    const char *name = value.key;
    if (!name[0])
        refuse_at(value, INVALID_REQUEST, "A terrain's name cannot be empty.");
    if (strlen(name) > MAX_TEXT_BYTES)
        refuse_at(value, LIMIT_EXCEEDED, "The name is longer than the limit of %d bytes.",
                  MAX_TEXT_BYTES);
    if (ruleset->terrains.count == MAX_TERRAINS)
        refuse_at(*value.parent, LIMIT_EXCEEDED, "There are more terrains than the limit of %d.",
                  MAX_TERRAINS);
    return add_name(&value.call->work, &ruleset->terrains, name);
}

void read_terrains(struct value value, struct ruleset *ruleset) {
    struct rules *rules = &ruleset->rules;
    int types = rules->unit_type_count;
    if (!value.json && types == BUILT_IN_UNIT_TYPES)
        return;
    struct work *work = &value.call->work;
    size_t most = (size_t)rules->terrain_count + json_object_size(value.json);
    most = most < MAX_TERRAINS ? most : MAX_TERRAINS;
    struct terrain *terrain = NEW_ZEROED(work, struct terrain, most);
    struct ground *grounds = NEW_ZEROED(work, struct ground, most * (size_t)types);
    bool *changed = NEW_ZEROED(work, bool, most);
    for (int i = 0; i < rules->terrain_count; i++) {
        terrain[i] = rules->terrain[i];
        for (int type = 0; type < types; type++)
            grounds[i * types + type] =
                rules->grounds[i * BUILT_IN_UNIT_TYPES + rules->built_in_types[type]];
    }

    for (struct members all = members_of(&value); next_member(&all);) {
        int index = find_name(&ruleset->terrains, all.value.key);
        if (index < 0)
            index = add_terrain(all.value, ruleset);
        if (changed[index])
            refuse_given_twice(all.value);
        changed[index] = true;
        read_terrain(all.value, ruleset, &terrain[index], &grounds[index * types]);
    }
    rules->terrain = terrain;
    rules->grounds = grounds;
    rules->terrain_count = ruleset->terrains.count;
}
