#include "core/tactics/rules.h"

enum { NO = CANNOT_ENTER };

static const struct terrain terrain[THRONE + 1]; // none heals or blocks sight

static const uint8_t unit_types[] = {UNIT_INFANTRY, UNIT_CAVALRY, UNIT_FLYING, UNIT_ARMORED};

// clang-format off
// The costs for each unit type, then the defense, avoid and resistance for all of them.
#define GROUND(infantry, cavalry, flying, armored, ...) \
    {infantry, {__VA_ARGS__}}, {cavalry, {__VA_ARGS__}}, {flying, {__VA_ARGS__}}, {armored, {__VA_ARGS__}}

static const struct ground classic_grounds[] = {
    GROUND( 1,  1,  1,  1,   0,  0, 0), // plain
    GROUND( 2,  2,  1,  2,   1, 20, 0), // forest
    GROUND( 3, NO,  1,  3,   2, 40, 0), // mountain
    GROUND( 3, NO,  1,  3,   0,  0, 0), // river
    GROUND(NO, NO,  1, NO,   0,  0, 0), // wall
};

static const struct ground gba_grounds[] = {
    GROUND( 1,  1,  1,  1,   0,  0, 0), // plain
    GROUND( 2,  3,  1,  2,   1, 20, 0), // forest
    GROUND( 4, NO,  1, NO,   1, 30, 0), // mountain
    GROUND(NO, NO,  1, NO,   0,  0, 0), // river
    GROUND(NO, NO, NO, NO,   0,  0, 0), // wall
    GROUND( 2,  2,  1,  2,   2, 20, 0), // fort
    GROUND(NO, NO,  1, NO,   2, 40, 0), // peak
    GROUND( 1,  1,  1,  1,   3, 30, 5), // throne
};

static const struct weapon_type weapon_types[BUILT_IN_WEAPON_TYPES] = {
    [WEAPON_SWORD] = {1, 1, false, {1U << WEAPON_AXE}},
    [WEAPON_LANCE] = {1, 1, false, {1U << WEAPON_SWORD}},
    [WEAPON_AXE]   = {1, 1, false, {1U << WEAPON_LANCE}},
    [WEAPON_BOW]   = {2, 2, false, {0}},
    [WEAPON_MAGIC] = {1, 2, true,  {0}},
    [WEAPON_ANIMA] = {1, 2, true,  {1U << WEAPON_LIGHT}},
    [WEAPON_LIGHT] = {1, 2, true,  {1U << WEAPON_DARK}},
    [WEAPON_DARK]  = {1, 2, true,  {1U << WEAPON_ANIMA}},
};

#define IN_BOTH_PRESETS \
    .weights[RATING_ACCURACY] = {[RATED_SKILL] = 200, [RATED_LUCK] = 50}, \
    .weights[RATING_CRIT] = {[RATED_SKILL] = 50}, \
    .weights[RATING_DODGE] = {[RATED_LUCK] = 100}, \
    .triangle_damage = 1, \
    .double_threshold = 4, \
    .crit_multiplier = 3, \
    .effective_multiplier = 3, \
    .cut_corners = true, \
    .unit_type_count = BUILT_IN_UNIT_TYPES, \
    .weapon_type_count = BUILT_IN_WEAPON_TYPES, \
    .terrain = terrain, \
    .built_in_types = unit_types, \
    .weapon_types = weapon_types
// clang-format on

const struct rules classic_rules = {
    IN_BOTH_PRESETS,
    .attack_speed = SPEED_LESS_WEIGHT,
    .weights[RATING_AVOID] = {[RATED_SPEED] = 200, [RATED_LUCK] = 50},
    .terrain_defense_against_magic = true,
    .fliers_get_cover = true,
    .hit_roll = ROLL_SINGLE,
    .pass_through = PASS_NONE,
    .terrain_count = COUNT_OF(classic_grounds) / BUILT_IN_UNIT_TYPES,
    .grounds = classic_grounds,
};

const struct rules gba_rules = {
    IN_BOTH_PRESETS,
    .attack_speed = SPEED_LESS_BURDEN,
    .weights[RATING_AVOID] = {[RATED_ATTACK_SPEED] = 200, [RATED_LUCK] = 100},
    .triangle_hit = 15,
    .hit_roll = ROLL_DOUBLE,
    .pass_through = PASS_FRIENDS,
    .terrain_count = COUNT_OF(gba_grounds) / BUILT_IN_UNIT_TYPES,
    .grounds = gba_grounds,
};
