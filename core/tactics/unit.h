// Units, and their weapons and items. What never changes in a unit is its definition, which every
// copy of a battle shares. The rest is small and flat.
#pragma once

#include "core/tactics/rules.h"

enum {
    MOST_WEAPONS = 8,
    MOST_ITEMS = 8,
    MOST_TAGS = 64, // a set of them is one word
    UNLIMITED_USES = -1,
    NO_WEAPON = -1,
    NO_ITEM = -1,
};

// Unit types, tags and statuses, of which a unit need match only one.
struct unit_filter {
    uint64_t tags;
    uint32_t statuses;
    uint64_t types[(MOST_UNIT_TYPES + 63) / 64];
};

enum area_shape { AREA_BURST, AREA_LINE, AREA_CONE, AREA_SHAPES };

struct area {
    enum area_shape shape;
    int size; // 0 for a weapon that strikes one target
    bool strikes_friends;
};

struct weapon {
    int type;
    int might, hit, crit, weight;
    int min_range, max_range;
    bool brave, reaver, drain, arcs, stationary;
    struct area area;
    uint32_t inflicts, cooldown;                         // sets of statuses
    const struct unit_filter *effective, *cannot_target; // NULL for nobody
    const struct dice *dice;                             // NULL for none
    uint64_t tags;
    const int *stats; // the rules' own
};

struct item {
    int heal, min_range, max_range;
    uint32_t grants, cures, cooldown; // sets of statuses
};

struct unit_definition {
    const struct rules *rules;
    int number; // unique within the request
    int type, max_hp;
    int weapon_count, item_count;
    bool ignores_zones, exerts_zone;
    bool has_area; // among its weapons
    const struct weapon *weapons;
    const struct item *items;
    uint64_t tags;
    uint64_t target_of, named_by; // sets of objectives: that want it dead; that it may reach
    uint64_t dice_seed;           // from its id, so that its luck does not depend on the others
    int stats[STATS];
};

enum behavior {
    BEHAVIOR_FREE,
    BEHAVIOR_GUARD, // leaves its cell only to attack or to use an item
    BEHAVIOR_HOLD,  // never leaves it
    BEHAVIOR_IDLE,  // only strikes back
    BEHAVIORS,
};

struct unit {
    const struct unit_definition *def;
    struct cell cell;
    int hp;
    int team, side;
    enum behavior behavior;
    uint64_t runner_for; // the objectives of its side that it may reach
    struct cell goal;
    int initiative;
    int16_t wakes, arrives, alert; // 0 for none; a unit with `arrives` is yet to come
    uint8_t equipped;
    bool reserve, acted, has_goal, owes_throw; // owes_throw: its initiative is yet to be rolled
    int16_t uses[MOST_WEAPONS], item_uses[MOST_ITEMS];
    uint32_t statuses;
    uint16_t turns[MOST_STATUSES]; // left in each status that it has; else 0
};

// A unit's stats, with its statuses added. `room` is used only if a status changes a stat.
const int *unit_stats(const struct unit *unit, int room[STATS]);
int unit_stat(const struct unit *unit, int stat);

// A status gained again lasts for the longer of the two times.
void unit_gain(struct unit *unit, int status, int turns);
void unit_lose(struct unit *unit, int status);
// Gain or lose a set of statuses. Each one gained lasts for its default turns.
void unit_gain_all(struct unit *unit, uint32_t statuses);
void unit_lose_all(struct unit *unit, uint32_t statuses);

static inline void unit_wake(struct unit *unit) {
    unit->behavior = BEHAVIOR_FREE;
    unit->wakes = unit->alert = 0;
}

static inline bool unit_is_stopped(const struct unit *unit, enum stoppable what) {
    return unit->statuses && unit->statuses & unit->def->rules->stopping[what];
}

static inline bool filter_matches(const struct unit_filter *filter, const struct unit *unit) {
    return filter && (filter->tags & unit->def->tags || filter->statuses & unit->statuses ||
                      filter->types[unit->def->type / 64] >> unit->def->type % 64 & 1);
}

static inline bool unit_is_alive(const struct unit *unit) {
    return unit->hp > 0;
}

// On the board, or yet to arrive.
static inline bool unit_is_in_play(const struct unit *unit) {
    return unit->hp > 0 && !unit->reserve;
}

static inline bool unit_is_on_board(const struct unit *unit) {
    return unit->hp > 0 && !unit->reserve && !unit->arrives;
}

// Whether `other` is a foe on the board.
static inline bool unit_opposes(const struct unit *unit, const struct unit *other) {
    return unit->side != other->side && unit_is_on_board(other);
}

// The equipped weapon counts as first in the list, and the others keep their order.
static inline int weapon_at(const struct unit *unit, int place) {
    return place == 0 ? unit->equipped : place - (place <= unit->equipped);
}

static inline int weapon_place(const struct unit *unit, int weapon) {
    return weapon == unit->equipped ? 0 : weapon + (weapon < unit->equipped);
}

// Whether a weapon has a use left, and is not cooling down.
static inline bool weapon_is_ready(const struct unit *unit, int weapon) {
    return unit->uses[weapon] != 0 &&
           !(unit->statuses && unit->def->weapons[weapon].cooldown & unit->statuses);
}

static inline bool item_is_ready(const struct unit *unit, int item) {
    return unit->item_uses[item] != 0 && !(unit->def->items[item].cooldown & unit->statuses);
}

// Whether an item would do anything for a friend.
static inline bool item_serves(const struct item *item, const struct unit *target) {
    return item->grants || item->cures & target->statuses ||
           (item->heal > 0 && target->hp < target->def->max_hp);
}

// The first weapon that is ready, or NO_WEAPON.
static inline int unit_equipped(const struct unit *unit) {
    for (int place = 0; place < unit->def->weapon_count; place++)
        if (weapon_is_ready(unit, weapon_at(unit, place)))
            return weapon_at(unit, place);
    return NO_WEAPON;
}

// The furthest that a victim can be.
static inline int weapon_span(const struct weapon *weapon) {
    return weapon->area.size + (weapon->area.shape == AREA_BURST ? weapon->max_range : 0);
}

// 0 for an unarmed unit.
static inline int unit_longest_range(const struct unit *unit) {
    int range = 0;
    for (int i = 0; i < unit->def->weapon_count; i++)
        if (weapon_is_ready(unit, i))
            range = max_int(range, weapon_span(&unit->def->weapons[i]));
    return range;
}

// Whether a weapon is ready, and the other unit may be its victim.
static inline bool unit_can_target(const struct unit *unit, int weapon, const struct unit *other) {
    return weapon_is_ready(unit, weapon) &&
           !filter_matches(unit->def->weapons[weapon].cannot_target, other);
}

static inline bool weapon_reaches(const struct weapon *weapon, int distance) {
    return distance >= weapon->min_range && distance <= weapon->max_range;
}

// Whether a unit's behaviour and statuses let it attack or use an item.
static inline bool unit_may_act(const struct unit *unit) {
    return unit->behavior != BEHAVIOR_IDLE && !unit_is_stopped(unit, ACTING);
}

static inline bool unit_may_attack(const struct unit *unit) {
    return unit_may_act(unit) && unit_equipped(unit) != NO_WEAPON;
}

// Whether a unit may move without attacking or using an item.
static inline bool unit_roams(const struct unit *unit) {
    return unit->behavior == BEHAVIOR_FREE && !unit_is_stopped(unit, MOVING) &&
           (unit->def->stats[STAT_MOVE] > 0 || unit->def->rules->moves_vary);
}
