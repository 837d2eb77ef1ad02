#include "api/tactics/rules/vocabulary.h"

#include "api/tactics/formula/fields.h"
#include "core/tactics/fight/odds.h"

static void read_unit_types(struct value value, struct ruleset *ruleset) {
    struct rules *rules = &ruleset->rules;
    const struct name_set built_in = ruleset->unit_types;
    uint8_t *behind = NEW_ARRAY(&value.call->work, uint8_t, MOST_UNIT_TYPES);
    rules->built_in_types = memcpy(behind, rules->built_in_types, BUILT_IN_UNIT_TYPES);
    for (struct members all = members_of(&value); next_member(&all);) {
        int type = declare_name(all.value, &ruleset->unit_types, all.value.key,
                                MOST_UNIT_TYPES - BUILT_IN_UNIT_TYPES);
        behind[type] = (uint8_t)read_choice(all.value, built_in.names, built_in.count);
    }
    rules->unit_type_count = ruleset->unit_types.count;
}

static void read_tags(struct value value, struct ruleset *ruleset) {
    for (int i = 0, count = read_array(value, 0, MOST_TAGS); i < count; i++) {
        const char *name = read_string(item(&value, i));
        if (find_name(&ruleset->unit_types, name) >= 0)
            refuse_at(item(&value, i), INVALID_REQUEST,
                      "\"%s\" is a unit type, so it cannot be a tag too.", name);
        declare_name(item(&value, i), &ruleset->tags, name, MOST_TAGS);
    }
}

static void read_weapon_type(struct value value, const struct ruleset *ruleset,
                             struct weapon_type *type) {
    struct object object = open_object(value);
    read_range(&object, &type->min_range, &type->max_range, 1);
    type->magical = read_bool_or(field(&object, "magical"), type->magical);
    struct value beats = field(&object, "beats");
    if (beats.json)
        memset(type->beats, 0, sizeof type->beats);
    for (int i = 0, count = beats.json ? read_array(beats, 0, MAX_STAT) : 0; i < count; i++) {
        int beaten = read_weapon_type_name(item(&beats, i), ruleset);
        type->beats[beaten / 64] |= UINT64_C(1) << beaten % 64;
    }
    close_object(&object);
}

static void read_weapon_types(struct value value, struct ruleset *ruleset) {
    struct rules *rules = &ruleset->rules;
    struct weapon_type *types = NEW_ARRAY(&value.call->work, struct weapon_type, MOST_WEAPON_TYPES);
    rules->weapon_types = memcpy(types, rules->weapon_types, BUILT_IN_WEAPON_TYPES * sizeof *types);
    bool changed[WEAPON_NONE] = {false};
    // All are named first, so that one may beat a later one.
    for (struct members all = members_of(&value); next_member(&all);) {
        int type = find_name(&ruleset->weapon_types, all.value.key);
        if (type >= 0 && type < WEAPON_NONE && !changed[type])
            changed[type] = true;
        else
            types[declare_name(all.value, &ruleset->weapon_types, all.value.key,
                               MOST_WEAPON_TYPES - BUILT_IN_WEAPON_TYPES)] =
                (struct weapon_type){.min_range = 1, .max_range = 1};
    }
    rules->weapon_type_count = ruleset->weapon_types.count;
    for (struct members all = members_of(&value); next_member(&all);)
        read_weapon_type(all.value, ruleset,
                         &types[read_known_key(all.value, &ruleset->weapon_types)]);
}

static void read_stats(struct value value, struct ruleset *ruleset) {
    for (struct members all = members_of(&value); next_member(&all);) {
        if (is_built_in_stat(all.value.key))
            refuse_at(all.value, INVALID_REQUEST, "The stat \"%s\" is built in.", all.value.key);
        int stat = declare_name(all.value, &ruleset->stats, all.value.key, MOST_STATS);
        ruleset->stat_defaults[stat] = read_int(all.value, -MAX_OWN_STAT, MAX_OWN_STAT);
    }
}

void read_vocabulary(struct object *changes, struct ruleset *ruleset) {
    struct value value = field(changes, "unit_types");
    if (value.json)
        read_unit_types(value, ruleset);
    value = field(changes, "tags");
    if (value.json)
        read_tags(value, ruleset);
    value = field(changes, "weapon_types");
    if (value.json)
        read_weapon_types(value, ruleset);
    read_stats(field(changes, "stats"), ruleset);
}

int read_weapon_type_name(struct value value, const struct ruleset *ruleset) {
    int type = read_known_name(value, &ruleset->weapon_types);
    if (type == WEAPON_NONE)
        refuse_at(value, INVALID_REQUEST,
                  "No weapon is of the type \"none\": it is what a formula sees in empty hands.");
    return type;
}

void read_range(struct object *object, int *min_range, int *max_range, int least) {
    struct value min = field(object, "min_range");
    struct value max = field(object, "max_range");
    *min_range = read_int_or(min, least, MAX_WEAPON_RANGE, *min_range);
    *max_range = read_int_or(max, least, MAX_WEAPON_RANGE, max_int(*max_range, *min_range));
    if (!min.json)
        *min_range = min_int(*min_range, *max_range);
    if (*min_range > *max_range)
        refuse_at(min, INVALID_REQUEST, "\"min_range\" is %d, above \"max_range\" of %d.",
                  *min_range, *max_range);
}

// Takes the digits off the front of a text; `fallback` if there are none.
static int take_number(const char **text, int fallback) {
    int number = **text >= '0' && **text <= '9' ? 0 : fallback;
    for (; **text >= '0' && **text <= '9'; ++*text)
        number = min_int(10 * number + (**text - '0'), MAX_STAT);
    return number;
}

const struct dice *read_dice(struct value value, struct ruleset *ruleset) {
    const char *text = read_string(value);
    int count = take_number(&text, 1);
    bool has_d = *text == 'd' || *text == 'D';
    text += has_d;
    int faces = take_number(&text, 0);
    if (!has_d || *text || count == 0 || faces == 0)
        refuse_at(value, INVALID_REQUEST,
                  "Dice are written like \"2d6\". A modifier goes in the formula: \"roll + 4\".");
    if (count > MAX_DICE || faces > MAX_FACES)
        refuse_at(value, LIMIT_EXCEEDED, "The limit is %d dice of %d faces.", MAX_DICE, MAX_FACES);
    struct work *work = &value.call->work;
    if (!ruleset->dice_seen)
        ruleset->dice_seen = NEW_ZEROED(work, const struct dice *, (MAX_DICE * MAX_FACES));
    const struct dice **seen = &ruleset->dice_seen[(count - 1) * MAX_FACES + faces - 1];
    if (!*seen) {
        struct dice *dice = NEW_ARRAY(work, struct dice, 1);
        *dice = dice_create(work, count, faces);
        *seen = dice;
    }
    return *seen;
}

const struct dice *read_damage_dice(struct value value, struct ruleset *ruleset) {
    const struct dice *dice = read_dice(value, ruleset);
    if (!ruleset->reads_roll)
        refuse_at(
            value, INVALID_REQUEST,
            "No formula reads these dice. Use \"roll\" in one, as in \"damage\": \"base + roll\".");
    return dice;
}
