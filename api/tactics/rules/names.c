#include "api/tactics/rules/names.h"

const char *const preset_names[PRESETS] = {"classic", "gba"};
const struct rules *const presets[PRESETS] = {&classic_rules, &gba_rules};

const char *const terrain_names[THRONE + 1] = {"plain", "forest", "mountain", "river",
                                               "wall",  "fort",   "peak",     "throne"};
const char *const unit_type_names[BUILT_IN_UNIT_TYPES] = {"infantry", "cavalry", "flying",
                                                          "armored"};
const char *const weapon_type_names[BUILT_IN_WEAPON_TYPES] = {
    "sword", "lance", "axe", "bow", "magic", "anima", "light", "dark", "none"};
const char *const grid_names[GRID_KINDS] = {"square",        "square_diagonal", "hex_odd_rows",
                                            "hex_even_rows", "hex_odd_columns", "hex_even_columns"};
const char *const crit_roll_names[CRIT_ROLLS] = {"separate", "shared"};
const char *const counter_weapon_names[COUNTER_WEAPON_RULES] = {"equipped", "first_able"};
const char *const attack_speed_names[ATTACK_SPEED_RULES] = {"weight", "constitution", "speed"};
const char *const hit_roll_names[HIT_ROLLS] = {"single", "double"};
const char *const pass_through_names[PASS_THROUGH_RULES] = {"none", "friends"};
const char *const rating_names[RATINGS] = {"accuracy", "avoid", "crit", "dodge"};
const char *const rated_stat_names[RATED_STATS] = {"skill", "speed", "attack_speed", "luck"};

const char *const turn_order_names[TURN_ORDERS] = {"teams", "initiative"};
