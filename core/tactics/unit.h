// Units and their weapons.
#pragma once

#include "core/base/grid.h"

enum team { TEAM_PLAYER, TEAM_ENEMY, TEAM_ALLY, TEAMS };

enum unit_type { UNIT_INFANTRY, UNIT_CAVALRY, UNIT_FLYING, UNIT_ARMORED, UNIT_TYPES };

enum weapon_type {
    WEAPON_SWORD,
    WEAPON_LANCE,
    WEAPON_AXE,
    WEAPON_BOW,
    WEAPON_MAGIC, // this and the rest are magical
    WEAPON_ANIMA,
    WEAPON_LIGHT,
    WEAPON_DARK,
    WEAPON_TYPES,
};

enum { UNLIMITED_USES = -1 };

// A zeroed weapon has no uses, which is the same as no weapon.
struct weapon {
    enum weapon_type type;
    int might, hit, crit, weight;
    int min_range, max_range;
    int uses; // or UNLIMITED_USES
    bool brave, reaver, drain;
    unsigned effective; // a bit for each enum unit_type
};

struct bonus {
    int hit, avoid, damage, defense, crit, dodge;
};

struct unit {
    enum team team;
    enum unit_type type;
    struct cell cell;
    int move;
    int hp, max_hp;
    int strength, magic, skill, speed, luck, defense, resistance, constitution;
    struct weapon weapon;
    struct bonus bonus;
};

static inline bool weapon_is_magical(enum weapon_type type) {
    return type >= WEAPON_MAGIC;
}

static inline bool teams_are_foes(enum team a, enum team b) {
    return (a == TEAM_ENEMY) != (b == TEAM_ENEMY);
}

static inline bool unit_is_alive(const struct unit *unit) {
    return unit->hp > 0;
}

// Whether `other` is a foe that is still on the board.
static inline bool unit_opposes(const struct unit *unit, const struct unit *other) {
    return unit_is_alive(other) && teams_are_foes(unit->team, other->team);
}

static inline bool unit_is_armed(const struct unit *unit) {
    return unit->weapon.uses != 0;
}

static inline bool unit_can_strike(const struct unit *unit, int distance) {
    return unit_is_armed(unit) && distance >= unit->weapon.min_range &&
           distance <= unit->weapon.max_range;
}
