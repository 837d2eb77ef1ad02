// The wire names of the tactics enums, each in its enum's order.
#pragma once

#include "core/tactics/rules.h"

enum { PRESETS = 2 };

extern const char *const preset_names[PRESETS];
extern const struct rules *const presets[PRESETS];

extern const char *const team_names[TEAMS];
extern const char *const unit_type_names[UNIT_TYPES];
extern const char *const weapon_type_names[WEAPON_TYPES];
extern const char *const attack_speed_names[ATTACK_SPEED_RULES];
extern const char *const hit_roll_names[HIT_ROLLS];
extern const char *const pass_through_names[PASS_THROUGH_RULES];
extern const char *const rating_names[RATINGS];
extern const char *const rated_stat_names[RATED_STATS];
