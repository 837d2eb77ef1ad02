#include "api/tactics/formula/fields.h"

#include <strings.h>

#include "core/tactics/fight/base.h"

// clang-format off
#define STAT(name, stat) {name, SOURCE_UNIT_STATS, (stat) * sizeof(int), A_NUMBER}
#define WEAPON(name) {#name, SOURCE_WEAPON, offsetof(struct weapon, name), A_NUMBER}
#define FACT(name, member) {name, SOURCE_FACTS, offsetof(struct fight_facts, member), A_NUMBER}

const struct formula_field unit_fields[] = {
    {"hp", SOURCES, OWN_HP, A_NUMBER},
    {"landed", SOURCES, OWN_LANDED, A_NUMBER},
    {"max_hp", SOURCE_UNIT, offsetof(struct unit_definition, max_hp), A_NUMBER},
    STAT("move", STAT_MOVE),
    STAT("strength", STAT_STRENGTH),
    STAT("magic", STAT_MAGIC),
    STAT("skill", STAT_SKILL),
    STAT("speed", STAT_SPEED),
    STAT("luck", STAT_LUCK),
    STAT("defense", STAT_DEFENSE),
    STAT("resistance", STAT_RESISTANCE),
    STAT("constitution", STAT_CONSTITUTION),
    FACT("attack_speed", attack_speed),
    FACT("terrain_defense", cover.defense),
    FACT("terrain_avoid", cover.avoid),
    FACT("terrain_resistance", cover.resistance),
    {"type", SOURCE_UNIT, offsetof(struct unit_definition, type), A_UNIT_TYPE},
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
