// The wire names of the rules' enums, each in its enum's order.
#pragma once

#include "core/tactics/rules.h"

enum { PRESETS = 2 };

extern const char *const preset_names[PRESETS];
extern const struct rules *const presets[PRESETS];

extern const char *const terrain_names[THRONE + 1];
extern const char *const unit_type_names[BUILT_IN_UNIT_TYPES];
extern const char *const weapon_type_names[BUILT_IN_WEAPON_TYPES];
extern const char *const grid_names[GRID_KINDS];
extern const char *const attack_speed_names[ATTACK_SPEED_RULES];
extern const char *const hit_roll_names[HIT_ROLLS];
extern const char *const crit_roll_names[CRIT_ROLLS];
extern const char *const counter_weapon_names[COUNTER_WEAPON_RULES];
extern const char *const pass_through_names[PASS_THROUGH_RULES];
extern const char *const rating_names[RATINGS];
extern const char *const rated_stat_names[RATED_STATS];

extern const char *const turn_order_names[TURN_ORDERS];
