#include "api/tactics/equipment.h"

#include "api/tactics/rules/statuses.h"
#include "api/tactics/rules/vocabulary.h"

void skip_name(struct object *object) {
    struct value name = field(object, "name");
    if (name.json)
        read_string(name);
}

uint64_t read_tag_list(struct value value, const struct ruleset *ruleset) {
    uint64_t tags = 0;
    for (int i = 0, count = value.json ? read_array(value, 0, MAX_STAT) : 0; i < count; i++)
        tags |= UINT64_C(1) << read_known_name(item(&value, i), &ruleset->tags);
    return tags;
}

static void lay_stats(const struct object *layer, const struct ruleset *ruleset, int *stats) {
    if (layer->base)
        lay_stats(layer->base, ruleset, stats);
    struct value value = member(&layer->value, "stats");
    bool given[MOST_STATS] = {false};
    for (struct members all = members_of(&value); next_member(&all);) {
        int stat = read_known_key(all.value, &ruleset->stats);
        if (given[stat])
            refuse_given_twice(all.value);
        given[stat] = true;
        stats[stat] = read_int(all.value, -MAX_OWN_STAT, MAX_OWN_STAT);
    }
}

void read_own_stats(struct object *object, const struct ruleset *ruleset, int *stats) {
    memcpy(stats, ruleset->stat_defaults, (size_t)ruleset->stats.count * sizeof *stats);
    if (field(object, "stats").json)
        lay_stats(object, ruleset, stats);
}

static noreturn void refuse_in_filter(struct value value, const struct ruleset *ruleset) {
    struct work *work = &value.call->work;
    struct name_set both = {.kind = "unit type or tag"};
    add_names(work, &both, &ruleset->unit_types);
    add_names(work, &both, &ruleset->tags);
    add_names(work, &both, &ruleset->statuses);
    refuse_at(value, INVALID_REQUEST, "%s", unknown_name(work, &both, read_string(value)));
}

// A built-in type stands for the types based on it too.
static const struct unit_filter *read_filter(struct value value, struct ruleset *ruleset) {
    int count = value.json ? read_array(value, 0, MAX_STAT) : 0;
    if (count == 0)
        return NULL;
    struct unit_filter *filter = NEW_ZEROED(&value.call->work, struct unit_filter, 1);
    for (int i = 0; i < count; i++) {
        const char *name = read_string(item(&value, i));
        int type = find_name(&ruleset->unit_types, name);
        if (type >= 0)
            filter->types[type / 64] |= UINT64_C(1) << type % 64;
        else if (find_name(&ruleset->tags, name) < 0 && find_name(&ruleset->statuses, name) < 0)
            refuse_in_filter(item(&value, i), ruleset);
        add_tag_or_status(ruleset, name, &filter->tags, &filter->statuses);
    }
    ruleset->rules.felt |= filter->statuses;
    for (int type = BUILT_IN_UNIT_TYPES; type < ruleset->unit_types.count; type++)
        filter->types[type / 64] |= (filter->types[0] >> ruleset->rules.built_in_types[type] & 1)
                                    << type % 64;
    work_spend(&value.call->work, 8L * count + ruleset->unit_types.count);
    return filter;
}

static int16_t read_uses(struct object *object) {
    return (int16_t)read_int_or(field(object, "uses"), 0, MAX_STAT, UNLIMITED_USES);
}

static uint32_t read_cooldown(struct value value, const struct ruleset *ruleset) {
    return value.json ? UINT32_C(1) << read_known_name(value, &ruleset->statuses) : 0;
}

static struct area read_area(struct value value) {
    static const char *const shape_names[AREA_SHAPES] = {"burst", "line", "cone"};
    struct object object = open_object(value);
    struct area area = {
        .shape = (enum area_shape)read_choice(field(&object, "shape"), shape_names, AREA_SHAPES)};
    area.size = read_int(field(&object, "size"), 1, MAX_AREA_SIZE);
    area.strikes_friends = read_bool_or(field(&object, "friends"), false);
    close_object(&object);
    return area;
}

struct weapon read_weapon(struct value value, struct ruleset *ruleset, int16_t *uses) {
    struct object object;
    open_with_base(&object, value, ruleset->catalog, WEAPON_ENTRY);
    struct weapon weapon = {.type = read_weapon_type_name(field(&object, "type"), ruleset)};
    weapon.might = read_int(field(&object, "might"), 0, MAX_STAT);
    weapon.hit = read_int(field(&object, "hit"), 0, MAX_STAT);
    weapon.crit = read_int_or(field(&object, "crit"), -MAX_STAT, MAX_STAT, 0);
    weapon.weight = read_int_or(field(&object, "weight"), 0, MAX_STAT, 0);
    skip_name(&object);
    weapon.min_range = ruleset->rules.weapon_types[weapon.type].min_range;
    weapon.max_range = ruleset->rules.weapon_types[weapon.type].max_range;
    read_range(&object, &weapon.min_range, &weapon.max_range, 1);
    *uses = read_uses(&object);
    weapon.brave = read_bool_or(field(&object, "brave"), false);
    weapon.reaver = read_bool_or(field(&object, "reaver"), false);
    weapon.drain = read_bool_or(field(&object, "drain"), false);
    weapon.effective = read_filter(field(&object, "effective"), ruleset);
    int *stats = NEW_ARRAY(&value.call->work, int, ruleset->stats.count);
    read_own_stats(&object, ruleset, stats);
    weapon.stats = stats;
    weapon.tags = read_tag_list(field(&object, "tags"), ruleset);
    struct value dice = field(&object, "dice");
    weapon.dice = dice.json ? read_damage_dice(dice, ruleset) : ruleset->dice;
    weapon.cannot_target = read_filter(field(&object, "cannot_target"), ruleset);
    weapon.stationary = read_bool_or(field(&object, "stationary"), false);
    weapon.arcs = read_bool_or(field(&object, "arcs"), false);
    weapon.inflicts = read_status_set(field(&object, "inflicts"), ruleset);
    weapon.cooldown = read_cooldown(field(&object, "cooldown"), ruleset);
    ruleset->rules.felt |= weapon.cooldown;
    struct value area = field(&object, "area");
    if (area.json)
        weapon.area = read_area(area);
    field(&object, "meta");
    close_object(&object);
    return weapon;
}

struct item read_item(struct value value, const struct ruleset *ruleset, int16_t *uses) {
    struct object object;
    open_with_base(&object, value, ruleset->catalog, ITEM_ENTRY);
    struct value heal = field(&object, "heal");
    struct item result = {.grants = read_status_set(field(&object, "grants"), ruleset)};
    result.cures = read_status_set(field(&object, "cures"), ruleset);
    result.heal = heal.json || !(result.grants || result.cures) ? read_int(heal, 1, MAX_STAT) : 0;
    read_range(&object, &result.min_range, &result.max_range, 0);
    *uses = read_uses(&object);
    skip_name(&object);
    result.cooldown = read_cooldown(field(&object, "cooldown"), ruleset);
    field(&object, "meta");
    close_object(&object);
    return result;
}
