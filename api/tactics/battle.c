#include "api/tactics/battle.h"

#include "api/tactics/map.h"
#include "api/tactics/objectives.h"
#include "api/tactics/rules/read.h"

struct roster read_battle(struct object *body, enum battle_use use) {
    struct roster roster = {.indices = json_object()};
    struct battle *battle = &roster.battle;
    roster.ruleset = read_rules(field(body, "rules"));
    battle->rules = &roster.ruleset->rules;
    battle->map = read_map(body, roster.ruleset);
    roster.level = read_teams(field(body, "teams"));
    battle->level = &roster.level->level;
    battle->round = read_int_or(field(body, "round"), 1, MAX_ROUNDS, 1);
    read_units(field(body, "units"), &roster, use == FOR_MOVING ? HP_OPTIONAL : HP_REQUIRED);
    read_objectives(field(body, "objectives"), &roster, use == FOR_PLAYING);
    return roster;
}
