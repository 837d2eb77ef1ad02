// Units, and their weapons and items.
#pragma once

#include "core/base/grid.h"

enum {
    MOST_WEAPONS = 8,
    MOST_ITEMS = 8,
    MOST_TAGS = 64, // a set of them is one word
    MOST_STATS = 32,
    UNLIMITED_USES = -1,
    NO_WEAPON = -1,
    NO_ITEM = -1,
};

// The rules' own types are numbered after the built-in ones.
enum { UNIT_INFANTRY, UNIT_CAVALRY, UNIT_FLYING, UNIT_ARMORED, BUILT_IN_UNIT_TYPES };
enum { MOST_UNIT_TYPES = BUILT_IN_UNIT_TYPES + 256 };

// Unit types and tags, of which a unit need match only one.
struct unit_filter {
    uint64_t tags;
    uint64_t types[(MOST_UNIT_TYPES + 63) / 64];
};

struct dice {
    int count, faces;
    const double *chances; // of each total, from the least
};

struct weapon {
    int type;
    int might, hit, crit, weight;
    int min_range, max_range;
    bool brave, reaver, drain, arcs, stationary;
    const struct unit_filter *effective, *cannot_target; // NULL for nobody
    const struct dice *dice;                             // NULL for none
    uint64_t tags;
    const int *stats; // the rules' own
};

struct healing_item {
    int heal, min_range, max_range;
};

struct bonus {
    int hit, avoid, damage, defense, crit, dodge;
};

enum behavior {
    BEHAVIOR_FREE,
    BEHAVIOR_GUARD, // leaves its cell only to attack or to use an item
    BEHAVIOR_HOLD,  // never leaves it
    BEHAVIOR_IDLE,  // only strikes back
    BEHAVIORS,
};

// What fights change in a unit.
struct condition {
    int hp;
    int16_t uses[MOST_WEAPONS]; // of each weapon, or UNLIMITED_USES
};

struct unit {
    struct cell cell;
    int hp, max_hp;
    int team, side, type;
    int move;
    int strength, magic, skill, speed, luck, defense, resistance, constitution;
    struct bonus bonus;
    enum behavior behavior;
    int wakes, arrives; // rounds; 0 for never, and for from the start
    bool absent;        // it is yet to arrive
    bool ignores_zones, exerts_zone;
    uint8_t weapon_count, item_count;
    uint8_t weapon_order[MOST_WEAPONS]; // the list as it is now; indices never change
    int16_t uses[MOST_WEAPONS], item_uses[MOST_ITEMS];
    const struct weapon *weapons;
    const struct healing_item *items;
    const int *stats; // the rules' own
    uint64_t tags;
    uint64_t target_of, runner_for; // objectives: those that want it dead, and those it may reach
    uint64_t dice_seed;             // from its id, so that its luck does not depend on the others
};

static inline bool filter_matches(const struct unit_filter *filter, const struct unit *unit) {
    return filter &&
           (filter->tags & unit->tags || filter->types[unit->type / 64] >> unit->type % 64 & 1);
}

static inline bool unit_is_alive(const struct unit *unit) {
    return unit->hp > 0;
}

static inline bool unit_is_on_board(const struct unit *unit) {
    return unit->hp > 0 && !unit->absent;
}

// Whether `other` is a foe on the board.
static inline bool unit_opposes(const struct unit *unit, const struct unit *other) {
    return unit->side != other->side && unit_is_on_board(other);
}

static inline bool is_hurt_friend(const struct unit *unit, const struct unit *other) {
    return unit->side == other->side && unit_is_on_board(other) && other->hp < other->max_hp;
}

// The first weapon with a use left, or NO_WEAPON.
static inline int unit_equipped(const struct unit *unit) {
    for (int i = 0; i < unit->weapon_count; i++)
        if (unit->uses[unit->weapon_order[i]] != 0)
            return unit->weapon_order[i];
    return NO_WEAPON;
}

// 0 if it is unarmed.
static inline int unit_longest_range(const struct unit *unit) {
    int range = 0;
    for (int i = 0; i < unit->weapon_count; i++)
        range = unit->uses[i] != 0 ? max_int(range, unit->weapons[i].max_range) : range;
    return range;
}

// Whether a weapon has a use left and may be aimed at the other unit.
static inline bool unit_can_target(const struct unit *unit, int weapon, const struct unit *other) {
    return unit->uses[weapon] != 0 && !filter_matches(unit->weapons[weapon].cannot_target, other);
}

static inline bool weapon_reaches(const struct weapon *weapon, int distance) {
    return distance >= weapon->min_range && distance <= weapon->max_range;
}

// Whether it is armed, and its behaviour lets it begin a fight.
static inline bool unit_may_attack(const struct unit *unit) {
    return unit->behavior != BEHAVIOR_IDLE && unit_equipped(unit) != NO_WEAPON;
}

// How far its behaviour lets it go in order to act.
static inline int unit_allowed_move(const struct unit *unit) {
    return unit->behavior >= BEHAVIOR_HOLD ? 0 : unit->move;
}

// Whether it may change its place for no other reason than to be there.
static inline bool unit_roams(const struct unit *unit) {
    return unit->behavior == BEHAVIOR_FREE && unit->move > 0;
}
