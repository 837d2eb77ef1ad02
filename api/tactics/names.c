#include "api/tactics/names.h"

const char *const preset_names[PRESETS] = {"classic", "gba"};
const struct rules *const presets[PRESETS] = {&classic_rules, &gba_rules};

const char *const team_names[TEAMS] = {"player", "enemy", "ally"};
const char *const unit_type_names[UNIT_TYPES] = {"infantry", "cavalry", "flying", "armored"};
const char *const weapon_type_names[WEAPON_TYPES] = {"sword", "lance", "axe",   "bow",
                                                     "magic", "anima", "light", "dark"};
const char *const attack_speed_names[ATTACK_SPEED_RULES] = {"weight", "constitution", "speed"};
const char *const hit_roll_names[HIT_ROLLS] = {"single", "double"};
const char *const pass_through_names[PASS_THROUGH_RULES] = {"none", "friends"};
const char *const rating_names[RATINGS] = {"accuracy", "avoid", "crit", "dodge"};
const char *const rated_stat_names[RATED_STATS] = {"skill", "speed", "attack_speed", "luck"};
