// A game's rules, as a value. No solver asks which preset it runs under.
#pragma once

#include "core/tactics/unit.h"

enum { CANNOT_ENTER = 1 << 14 }; // dearer than any move

// What a unit gains from the cell that it stands on.
struct cover {
    int defense, avoid, resistance;
};

struct terrain {
    const char *name;
    int cost[UNIT_TYPES]; // at least 1, or CANNOT_ENTER
    struct cover cover;
};

enum attack_speed_rule { SPEED_LESS_WEIGHT, SPEED_LESS_BURDEN, SPEED_ALONE, ATTACK_SPEED_RULES };
enum hit_roll { ROLL_SINGLE, ROLL_DOUBLE, HIT_ROLLS };
enum pass_through { PASS_NONE, PASS_FRIENDS, PASS_THROUGH_RULES };

// Each rating is a weighted sum of the stats.
enum rating { RATING_ACCURACY, RATING_AVOID, RATING_CRIT, RATING_DODGE, RATINGS };
enum rated_stat { STAT_SKILL, STAT_SPEED, STAT_ATTACK_SPEED, STAT_LUCK, RATED_STATS };

struct rules {
    enum attack_speed_rule attack_speed;
    int weights[RATINGS][RATED_STATS]; // in hundredths
    bool terrain_defense_against_magic, fliers_get_cover, zone_of_control;
    int triangle_damage, triangle_hit;
    enum hit_roll hit_roll;
    enum pass_through pass_through;
    int double_threshold, crit_multiplier, effective_multiplier;
    const struct terrain *terrain;
    int terrain_count;
};

// The presets' terrain, in the order of their tables. `classic` ends before the fort.
enum { PLAIN, FOREST, MOUNTAIN, RIVER, WALL, FORT, PEAK, THRONE };

extern const struct rules classic_rules;
extern const struct rules gba_rules;

struct cover rules_cover(const struct rules *rules, int terrain, enum unit_type type);
