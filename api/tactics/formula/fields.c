#include "api/tactics/formula/fields.h"

#include <strings.h>

#include "core/tactics/fight/base.h"

// clang-format off
#define UNIT(name) {#name, SOURCE_UNIT, offsetof(struct unit, name), A_NUMBER}
#define WEAPON(name) {#name, SOURCE_WEAPON, offsetof(struct weapon, name), A_NUMBER}
#define FACT(name, member) {name, SOURCE_FACTS, offsetof(struct fight_facts, member), A_NUMBER}

const struct formula_field unit_fields[] = {
    {"hp", SOURCES, OWN_HP, A_NUMBER},
    {"landed", SOURCES, OWN_LANDED, A_NUMBER},
    UNIT(max_hp), UNIT(move), UNIT(strength), UNIT(magic), UNIT(skill), UNIT(speed), UNIT(luck),
    UNIT(defense), UNIT(resistance), UNIT(constitution),
    FACT("attack_speed", attack_speed),
    FACT("terrain_defense", cover.defense),
    FACT("terrain_avoid", cover.avoid),
    FACT("terrain_resistance", cover.resistance),
    {"type", SOURCE_UNIT, offsetof(struct unit, type), A_UNIT_TYPE},
    {"terrain", SOURCE_FACTS, offsetof(struct fight_facts, terrain), A_TERRAIN},
    {0},
};

const struct formula_field weapon_fields[] = {
    WEAPON(might), WEAPON(hit), WEAPON(crit), WEAPON(weight), WEAPON(min_range), WEAPON(max_range),
    {"type", SOURCE_WEAPON, offsetof(struct weapon, type), A_WEAPON_TYPE},
    {0},
};
// clang-format on

const struct formula_field *find_field(const struct formula_field *fields, const char *name) {
    while (fields->name && strcasecmp(fields->name, name) != 0)
        fields++;
    return fields->name ? fields : NULL;
}

bool is_built_in_stat(const char *name) {
    return find_field(unit_fields, name) || find_field(weapon_fields, name) ||
           strcasecmp(name, "weapon") == 0;
}
