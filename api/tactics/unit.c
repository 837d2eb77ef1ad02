#include "api/tactics/unit.h"

#include "api/tactics/names.h"

static int read_stat(struct object *object, const char *key) {
    return read_int_or(field(object, key), 0, MAX_STAT, 0);
}

static int read_addition(struct object *object, const char *key) {
    return read_int_or(field(object, key), -MAX_STAT, MAX_STAT, 0);
}

static void skip_name(struct object *object) {
    struct value name = field(object, "name");
    if (name.json)
        read_string(name);
}

static void read_range(struct object *object, struct weapon *weapon) {
    int usual_min = weapon->type == WEAPON_BOW ? 2 : 1;
    int usual_max = weapon->type == WEAPON_BOW || weapon_is_magical(weapon->type) ? 2 : 1;
    struct value min = field(object, "min_range");
    struct value max = field(object, "max_range");
    weapon->min_range = read_int_or(min, 1, MAX_WEAPON_RANGE, usual_min);
    weapon->max_range =
        read_int_or(max, 1, MAX_WEAPON_RANGE, max_int(usual_max, weapon->min_range));
    if (!min.json)
        weapon->min_range = min_int(usual_min, weapon->max_range);
    if (weapon->min_range > weapon->max_range)
        refuse_at(min, INVALID_REQUEST, "\"min_range\" is %d, above \"max_range\" of %d.",
                  weapon->min_range, weapon->max_range);
}

static struct weapon read_weapon(struct value value) {
    struct object object = open_object(value);
    struct weapon weapon = {0};
    weapon.type =
        (enum weapon_type)read_choice(field(&object, "type"), weapon_type_names, WEAPON_TYPES);
    weapon.might = read_int(field(&object, "might"), 0, MAX_STAT);
    weapon.hit = read_int(field(&object, "hit"), 0, MAX_STAT);
    weapon.crit = read_addition(&object, "crit");
    weapon.weight = read_stat(&object, "weight");
    read_range(&object, &weapon);
    weapon.uses = read_int_or(field(&object, "uses"), 0, MAX_STAT, UNLIMITED_USES);
    weapon.brave = read_bool_or(field(&object, "brave"), false);
    weapon.reaver = read_bool_or(field(&object, "reaver"), false);
    weapon.drain = read_bool_or(field(&object, "drain"), false);
    struct value effective = field(&object, "effective");
    for (int i = 0, count = effective.json ? read_array(effective, 0, MAX_STAT) : 0; i < count; i++)
        weapon.effective |= 1U << read_choice(item(&effective, i), unit_type_names, UNIT_TYPES);
    skip_name(&object);
    close_object(&object);
    return weapon;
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

struct unit read_unit_stats(struct object *object, enum hp_need need) {
    struct unit unit = {0};
    unit.type = (enum unit_type)read_choice_or(field(object, "type"), unit_type_names, UNIT_TYPES,
                                               UNIT_INFANTRY);
    read_hp(object, need, &unit);
    unit.strength = read_stat(object, "strength");
    unit.magic = read_stat(object, "magic");
    unit.skill = read_stat(object, "skill");
    unit.speed = read_stat(object, "speed");
    unit.luck = read_stat(object, "luck");
    unit.defense = read_stat(object, "defense");
    unit.resistance = read_stat(object, "resistance");
    unit.constitution = read_stat(object, "constitution");
    struct value weapon = field(object, "weapon");
    if (weapon.json)
        unit.weapon = read_weapon(weapon);
    struct value bonus = field(object, "bonus");
    if (bonus.json)
        unit.bonus = read_bonus(bonus);
    skip_name(object);
    field(object, "meta");
    return unit;
}
