#include "api/tactics/unit.h"

#include "api/tactics/equipment.h"

static const char *const behavior_names[BEHAVIORS] = {"free", "guard", "hold", "idle"};

static int read_stat(struct object *object, const char *key) {
    return read_int_or(field(object, key), 0, MAX_STAT, 0);
}

static int read_addition(struct object *object, const char *key) {
    return read_int_or(field(object, key), -MAX_STAT, MAX_STAT, 0);
}

static void read_weapons(struct object *object, struct ruleset *ruleset, struct unit *unit) {
    struct value one = field(object, "weapon");
    struct value list = field(object, "weapons");
    if (one.json && list.json)
        refuse_at(list, INVALID_REQUEST, "A unit has \"weapon\" or \"weapons\", not both.");
    int count = list.json ? read_array(list, 0, MOST_WEAPONS) : one.json != NULL;
    struct weapon *weapons = NEW_ARRAY(&one.call->work, struct weapon, count);
    for (int i = 0; i < count; i++) {
        weapons[i] = read_weapon(one.json ? one : item(&list, i), ruleset, &unit->uses[i]);
        unit->weapon_order[i] = (uint8_t)i;
    }
    unit->weapons = weapons;
    unit->weapon_count = (uint8_t)count;
}

static void read_items(struct value list, struct unit *unit) {
    int count = read_array(list, 0, MOST_ITEMS);
    struct healing_item *items = NEW_ARRAY(&list.call->work, struct healing_item, count);
    for (int i = 0; i < count; i++)
        items[i] = read_healing_item(item(&list, i), &unit->item_uses[i]);
    unit->items = items;
    unit->item_count = (uint8_t)count;
}

static struct bonus read_bonus(struct value value) {
    struct object object = open_object(value);
    struct bonus bonus;
    bonus.hit = read_addition(&object, "hit");
    bonus.avoid = read_addition(&object, "avoid");
    bonus.damage = read_addition(&object, "damage");
    bonus.defense = read_addition(&object, "defense");
    bonus.crit = read_addition(&object, "crit");
    bonus.dodge = read_addition(&object, "dodge");
    close_object(&object);
    return bonus;
}

static void read_hp(struct object *object, enum hp_need need, struct unit *unit) {
    struct value hp = field(object, "hp");
    struct value max_hp = field(object, "max_hp");
    if (need == HP_REQUIRED && !max_hp.json)
        require(hp);
    unit->hp = read_int_or(hp.json ? hp : max_hp, 0, MAX_STAT, 1);
    unit->max_hp = read_int_or(max_hp, 0, MAX_STAT, unit->hp);
    if (unit->hp > unit->max_hp)
        refuse_at(hp, INVALID_REQUEST, "\"hp\" is %d, above \"max_hp\" of %d.", unit->hp,
                  unit->max_hp);
}

// The rarer fields come last: once all of an object's fields are found, the rest cost nothing.
void read_unit_stats(struct object *object, struct ruleset *ruleset, enum hp_need need,
                     struct unit *unit) {
    struct value type = field(object, "type");
    unit->type = type.json ? read_known_name(type, &ruleset->unit_types) : UNIT_INFANTRY;
    read_hp(object, need, unit);
    unit->strength = read_stat(object, "strength");
    unit->magic = read_stat(object, "magic");
    unit->skill = read_stat(object, "skill");
    unit->speed = read_stat(object, "speed");
    unit->luck = read_stat(object, "luck");
    unit->defense = read_stat(object, "defense");
    unit->resistance = read_stat(object, "resistance");
    unit->constitution = read_stat(object, "constitution");
    read_weapons(object, ruleset, unit);
    skip_name(object);
    field(object, "meta");
    struct value bonus = field(object, "bonus");
    if (bonus.json)
        unit->bonus = read_bonus(bonus);
    unit->stats = read_own_stats(field(object, "stats"), ruleset);
    unit->tags = read_tag_list(field(object, "tags"), ruleset);
    unit->behavior = (enum behavior)read_choice_or(field(object, "behavior"), behavior_names,
                                                   BEHAVIORS, BEHAVIOR_FREE);
    struct value items = field(object, "items");
    if (items.json)
        read_items(items, unit);
    unit->wakes = read_int_or(field(object, "wakes"), 1, MAX_ROUNDS, 0);
    unit->arrives = read_int_or(field(object, "arrives"), 1, MAX_ROUNDS, 0);
    unit->ignores_zones = read_bool_or(field(object, "ignores_zones"), false);
    unit->exerts_zone = read_bool_or(field(object, "exerts_zone"), true);
}
