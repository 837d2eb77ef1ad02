#include "core/tactics/rules.h"

enum { NO = CANNOT_ENTER };

// Costs are for infantry, cavalry, flying, armored. Cover is defense, avoid, resistance.
// clang-format off
static const struct terrain classic_terrain[] = {
    [PLAIN]    = {"plain",    { 1,  1,  1,  1}, {0,  0, 0}},
    [FOREST]   = {"forest",   { 2,  2,  1,  2}, {1, 20, 0}},
    [MOUNTAIN] = {"mountain", { 3, NO,  1,  3}, {2, 40, 0}},
    [RIVER]    = {"river",    { 3, NO,  1,  3}, {0,  0, 0}},
    [WALL]     = {"wall",     {NO, NO,  1, NO}, {0,  0, 0}},
};

static const struct terrain gba_terrain[] = {
    [PLAIN]    = {"plain",    { 1,  1,  1,  1}, {0,  0, 0}},
    [FOREST]   = {"forest",   { 2,  3,  1,  2}, {1, 20, 0}},
    [MOUNTAIN] = {"mountain", { 4, NO,  1, NO}, {1, 30, 0}},
    [RIVER]    = {"river",    {NO, NO,  1, NO}, {0,  0, 0}},
    [WALL]     = {"wall",     {NO, NO, NO, NO}, {0,  0, 0}},
    [FORT]     = {"fort",     { 2,  2,  1,  2}, {2, 20, 0}},
    [PEAK]     = {"peak",     {NO, NO,  1, NO}, {2, 40, 0}},
    [THRONE]   = {"throne",   { 1,  1,  1,  1}, {3, 30, 5}},
};
// clang-format on

const struct rules classic_rules = {
    .attack_speed = SPEED_LESS_WEIGHT,
    .weights[RATING_ACCURACY] = {[STAT_SKILL] = 200, [STAT_LUCK] = 50},
    .weights[RATING_AVOID] = {[STAT_SPEED] = 200, [STAT_LUCK] = 50},
    .weights[RATING_CRIT] = {[STAT_SKILL] = 50},
    .weights[RATING_DODGE] = {[STAT_LUCK] = 100},
    .terrain_defense_against_magic = true,
    .fliers_get_cover = true,
    .triangle_damage = 1,
    .hit_roll = ROLL_SINGLE,
    .pass_through = PASS_NONE,
    .double_threshold = 4,
    .crit_multiplier = 3,
    .effective_multiplier = 3,
    .terrain = classic_terrain,
    .terrain_count = COUNT_OF(classic_terrain),
};

const struct rules gba_rules = {
    .attack_speed = SPEED_LESS_BURDEN,
    .weights[RATING_ACCURACY] = {[STAT_SKILL] = 200, [STAT_LUCK] = 50},
    .weights[RATING_AVOID] = {[STAT_ATTACK_SPEED] = 200, [STAT_LUCK] = 100},
    .weights[RATING_CRIT] = {[STAT_SKILL] = 50},
    .weights[RATING_DODGE] = {[STAT_LUCK] = 100},
    .triangle_damage = 1,
    .triangle_hit = 15,
    .hit_roll = ROLL_DOUBLE,
    .pass_through = PASS_FRIENDS,
    .double_threshold = 4,
    .crit_multiplier = 3,
    .effective_multiplier = 3,
    .terrain = gba_terrain,
    .terrain_count = COUNT_OF(gba_terrain),
};

struct cover rules_cover(const struct rules *rules, int terrain, enum unit_type type) {
    struct cover cover = rules->terrain[terrain].cover;
    if (type == UNIT_FLYING && !rules->fliers_get_cover)
        cover.defense = cover.avoid = 0;
    return cover;
}
