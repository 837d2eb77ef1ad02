#include "api/tactics/battle.h"

#include "api/tactics/map.h"
#include "api/tactics/objectives.h"
#include "api/tactics/rules/read.h"
#include "api/tactics/triggers.h"
#include "core/tactics/game/game.h"

static void refuse_throws(const struct value *units, const struct roster *roster) {
    for (int i = 0; i < roster->battle.unit_count; i++) {
        struct value unit = item(units, i);
        if (roster->battle.units[i].owes_throw)
            refuse_at(member(&unit, "initiative"), INVALID_REQUEST,
                      "The unit \"%s\" needs an \"initiative\", since this route throws no dice. "
                      "tactics/play throws for every unit, and gives a position that has them.",
                      roster->ids[i].name);
    }
}

static void read_phase(struct object *body, struct roster *roster, enum battle_use use) {
    struct battle *battle = &roster->battle;
    struct value team = field(body, "team");
    battle->team =
        team.json || use == FOR_ACTING ? read_known_name(team, &roster->level->teams) : NO_TEAM;
    struct value acted = field(body, "acted");
    for (int i = 0, count = acted.json ? read_array(acted, 0, MAX_UNITS) : 0; i < count; i++)
        battle->units[read_unit_id(item(&acted, i), roster)].acted = true;
    bool by_unit = battle->rules->turn_order == BY_INITIATIVE && use == FOR_ACTING;
    battle->actor = by_unit ? next_in_order(battle) : NOBODY;
    if (battle->actor != NOBODY && battle->units[battle->actor].team != battle->team)
        refuse_at(team, INVALID_REQUEST,
                  "By initiative it is the phase of \"%s\", whose team is \"%s\".",
                  roster->ids[battle->actor].name,
                  roster->level->teams.names[battle->units[battle->actor].team]);
}

// In a battle that is yet to begin, the referee wakes them and tells of it.
static void wake_those_due(struct battle *battle) {
    for (struct unit *unit = battle->units; unit < battle->units + battle->unit_count; unit++)
        if (unit->wakes && unit->wakes <= battle->round)
            unit_wake(unit);
}

struct roster read_battle(struct object *body, enum battle_use use) {
    struct roster roster = {.indices = json_object()};
    struct battle *battle = &roster.battle;
    roster.ruleset = read_game(body);
    battle->rules = &roster.ruleset->rules;
    battle->map = read_map(body, roster.ruleset);
    roster.level = read_teams(field(body, "teams"));
    battle->level = &roster.level->level;
    battle->round = read_int_or(field(body, "round"), 1, MAX_ROUNDS, 1);
    struct value units = field(body, "units");
    read_units(units, &roster, use == FOR_MOVING ? HP_OPTIONAL : HP_REQUIRED);
    if (use != FOR_PLAYING)
        refuse_throws(&units, &roster);
    read_objectives(field(body, "objectives"), &roster, use == FOR_PLAYING);
    read_phase(body, &roster, use);
    read_triggers(field(body, "triggers"), &roster);
    roster.level->level.routs = read_bool_or(field(body, "rout"), true);
    if (use != FOR_PLAYING || battle->team != NO_TEAM)
        wake_those_due(battle);
    return roster;
}
