// A game's rules, as a value. No solver asks which preset it runs under.
#pragma once

#include "core/tactics/formula.h"
#include "core/tactics/grid/geometry.h"
#include "core/tactics/stats.h"

enum { CANNOT_ENTER = 1 << 14 }; // dearer than any move

// The rules' own types are numbered after the built-in ones.
enum { UNIT_INFANTRY, UNIT_CAVALRY, UNIT_FLYING, UNIT_ARMORED, BUILT_IN_UNIT_TYPES };
enum { MOST_UNIT_TYPES = BUILT_IN_UNIT_TYPES + 256 };

struct dice {
    int count, faces;
    const double *chances; // of each total, from the least
};

// What a unit gains from the cell that it stands on.
struct cover {
    int defense, avoid, resistance;
};

// What one terrain is to one type of unit.
struct ground {
    int cost; // at least 1, or CANNOT_ENTER
    struct cover cover;
};

struct terrain {
    int heal; // a percentage of max_hp
    bool blocks_sight;
};

// The rules' own types are numbered after the built-in ones.
enum {
    WEAPON_SWORD,
    WEAPON_LANCE,
    WEAPON_AXE,
    WEAPON_BOW,
    WEAPON_MAGIC,
    WEAPON_ANIMA,
    WEAPON_LIGHT,
    WEAPON_DARK,
    WEAPON_NONE, // what a formula sees in an unarmed unit's hands
    BUILT_IN_WEAPON_TYPES,
    MOST_WEAPON_TYPES = BUILT_IN_WEAPON_TYPES + 64,
};

struct weapon_type {
    int min_range, max_range; // for a weapon that gives none
    bool magical;
    uint64_t beats[(MOST_WEAPON_TYPES + 63) / 64];
};

enum attack_speed_rule { SPEED_LESS_WEIGHT, SPEED_LESS_BURDEN, SPEED_ALONE, ATTACK_SPEED_RULES };
enum hit_roll { ROLL_SINGLE, ROLL_DOUBLE, HIT_ROLLS };
enum crit_roll { CRIT_SEPARATE, CRIT_SHARED, CRIT_ROLLS };
enum pass_through { PASS_NONE, PASS_FRIENDS, PASS_THROUGH_RULES };
enum counter_weapon { COUNTER_EQUIPPED, COUNTER_FIRST_ABLE, COUNTER_WEAPON_RULES };

// Each rating is a weighted sum of the stats.
enum rating { RATING_ACCURACY, RATING_AVOID, RATING_CRIT, RATING_DODGE, RATINGS };
enum rated_stat { RATED_SKILL, RATED_SPEED, RATED_ATTACK_SPEED, RATED_LUCK, RATED_STATS };

enum turn_order { BY_TEAMS, BY_INITIATIVE, TURN_ORDERS };

enum { ENDLESS = UINT16_MAX }; // the turns of a status that does not run out
enum stoppable { MOVING, ACTING, COUNTERING, STOPPABLES };

struct status {
    int turns, regain;
    int adds[STATS];
};

// A number that formulas take from the board, for either fighter.
struct reading {
    enum { COUNT_FRIENDS, COUNT_FOES, AURA, FLANKS, MOVED } kind;
    int radius;
    int stat;          // of an aura
    uint64_t tags;     // a unit that is counted must have this tag, if one is set
    uint32_t statuses; // likewise
};

struct rules {
    enum grid_kind grid;
    enum pass_through pass_through;
    bool zone_of_control, cut_corners;

    enum attack_speed_rule attack_speed;
    int weights[RATINGS][RATED_STATS]; // in hundredths
    bool terrain_defense_against_magic, fliers_get_cover;
    int triangle_damage, triangle_hit;
    enum hit_roll hit_roll;
    enum crit_roll crit_roll;
    enum counter_weapon counter_weapon;
    int double_threshold, crit_multiplier, effective_multiplier;
    enum turn_order turn_order;
    const struct dice *initiative_dice; // NULL for none

    // Each is NULL if the rules give none of its formulas.
    const struct formulas *formulas; // those of a fight
    const struct formulas *upkeep;   // regain, move and recover
    const struct reading *readings;
    int reading_count;

    const struct status *statuses;
    int status_count;
    // Sets of statuses: `stopping` forbid each activity, `adding` change a stat, and `felt` can
    // affect a fight.
    uint32_t stopping[STOPPABLES], adding, felt;
    bool moves_vary; // a formula or a status can change a unit's move

    int terrain_count, unit_type_count, weapon_type_count;
    const struct terrain *terrain;
    const struct ground *grounds;  // by terrain, then unit type
    const uint8_t *built_in_types; // the one behind each unit type
    const struct weapon_type *weapon_types;
};

// The presets' terrain, in the order of their tables. `classic` ends before the fort.
enum { PLAIN, FOREST, MOUNTAIN, RIVER, WALL, FORT, PEAK, THRONE };

extern const struct rules classic_rules;
extern const struct rules gba_rules;

static inline const struct ground *rules_ground(const struct rules *rules, int terrain, int type) {
    return &rules->grounds[terrain * rules->unit_type_count + type];
}

static inline struct cover rules_cover(const struct rules *rules, int terrain, int type) {
    struct cover cover = rules_ground(rules, terrain, type)->cover;
    if (!rules->fliers_get_cover && rules->built_in_types[type] == UNIT_FLYING)
        cover.defense = cover.avoid = 0;
    return cover;
}

// Whether a fight can depend on where other units stand.
static inline bool fights_read_board(const struct rules *rules) {
    return rules->formulas && rules->formulas->readings;
}

static inline bool upkeep_reads_board(const struct rules *rules) {
    return rules->upkeep && rules->upkeep->readings;
}
