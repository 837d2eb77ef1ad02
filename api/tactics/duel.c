#include "api/tactics/duel.h"

#include <stdio.h>

#include "api/tactics/unit.h"

static struct fighter read_footing(struct value value, const struct ruleset *ruleset,
                                   const struct unit *unit) {
    if (!value.json || json_is_string(value.json)) {
        int terrain = value.json ? read_known_name(value, &ruleset->terrains) : PLAIN;
        return (struct fighter){unit, rules_cover(&ruleset->rules, terrain, unit->def->type),
                                .terrain = terrain};
    }
    struct object object = open_object(value);
    struct cover cover;
    cover.defense = read_int_or(field(&object, "defense"), -MAX_STAT, MAX_STAT, 0);
    cover.avoid = read_int_or(field(&object, "avoid"), -MAX_STAT, MAX_STAT, 0);
    cover.resistance = read_int_or(field(&object, "resistance"), -MAX_STAT, MAX_STAT, 0);
    close_object(&object);
    return (struct fighter){unit, cover, .terrain = PLAIN};
}

void read_duelist(struct value value, struct ruleset *ruleset, int number,
                  struct duelist *duelist) {
    static const struct grid any_map = {MAX_GRID_SIDE, MAX_GRID_SIDE, NULL};
    struct object *object = &duelist->object;
    open_with_base(object, value, ruleset->catalog, UNIT_ENTRY);
    struct unit *unit = NEW_ZEROED(&value.call->work, struct unit, 1);
    struct unit_definition *def = NEW_ZEROED(&value.call->work, struct unit_definition, 1);
    def->number = number;
    // A unit copied from a map has these too.
    struct value id = field(object, "id");
    if (id.json)
        read_name(id);
    struct value team = field(object, "team");
    if (team.json)
        read_string(team);
    def->stats[STAT_MOVE] = read_int_or(field(object, "move"), 0, MAX_STAT, 0);
    struct value x = field(object, "x");
    struct value y = field(object, "y");
    if (x.json || y.json) {
        unit->cell.x = read_int(x, 0, MAX_GRID_SIDE - 1);
        unit->cell.y = read_int(y, 0, MAX_GRID_SIDE - 1);
    }
    struct value terrain = field(object, "terrain");
    read_unit_stats(object, ruleset, HP_REQUIRED, &any_map, unit, def);
    if (!unit_is_alive(unit))
        refuse_at(member(&object->value, "hp"), INVALID_REQUEST, "A dead unit cannot fight.");
    duelist->fighter = read_footing(terrain, ruleset, unit);
    duelist->has_cell = x.json != NULL;
}

static bool can_duel_with(const struct unit *unit, int weapon) {
    return weapon_is_ready(unit, weapon) && !unit->def->weapons[weapon].area.size;
}

// The weapon that `use` names, else the first that could serve.
static int read_use(struct value use, const struct duelist *attacker) {
    const struct unit *unit = attacker->fighter.unit;
    if (unit_is_stopped(unit, ACTING))
        refuse_at(member(&attacker->object.value, "statuses"), INVALID_REQUEST,
                  "The attacker has a status that stops it from acting.");
    int first = NO_WEAPON;
    for (int place = unit->def->weapon_count - 1; place >= 0; place--)
        first = can_duel_with(unit, weapon_at(unit, place)) ? weapon_at(unit, place) : first;
    if (unit_equipped(unit) == NO_WEAPON)
        refuse_at(weapons_of(&attacker->object), INVALID_REQUEST,
                  "The attacker is unarmed: it needs a weapon with a use left.");
    int64_t weapon = use.json             ? read_int64(use, 0, MAX_SAFE_INTEGER)
                     : first == NO_WEAPON ? unit_equipped(unit)
                                          : first;
    if (weapon >= unit->def->weapon_count)
        refuse_at(use, INVALID_REQUEST, "The attacker's weapons are numbered from 0 to %d.",
                  unit->def->weapon_count - 1);
    if (!weapon_is_ready(unit, (int)weapon))
        refuse_at(use, INVALID_REQUEST, "That weapon %s.",
                  unit->uses[weapon] == 0 ? "has no uses left" : "is cooling down");
    if (!can_duel_with(unit, (int)weapon))
        refuse_at(use.json ? use : weapons_of(&attacker->object), INVALID_REQUEST,
                  "An area weapon needs a map. Send tactics/combat a level and an \"action\".");
    return (int)weapon;
}

struct engagement read_engagement(struct value use, struct value distance, int round,
                                  const struct duelist *attacker, const struct duelist *defender) {
    const struct unit *unit = attacker->fighter.unit;
    const struct unit *other = defender->fighter.unit;
    const struct weapon *weapons = unit->def->weapons;
    int first = read_use(use, attacker);
    bool have_cells = attacker->has_cell && defender->has_cell;
    int implied = have_cells ? grid_distance(unit->def->rules->grid, unit->cell, other->cell)
                             : weapons[first].min_range;
    int cells = read_int_or(distance, 1, 2 * MAX_GRID_SIDE, implied);
    int aimed = NO_WEAPON;
    for (int place = 0; place < unit->def->weapon_count; place++) {
        int weapon = weapon_at(unit, place);
        if ((use.json && weapon != first) || !can_duel_with(unit, weapon) ||
            !unit_can_target(unit, weapon, other))
            continue;
        if (weapon_reaches(&weapons[weapon], cells))
            return (struct engagement){
                {attacker->fighter, defender->fighter}, weapon, cells, round, false};
        aimed = aimed == NO_WEAPON ? weapon : aimed;
    }
    if (aimed == NO_WEAPON)
        refuse_at(use.json ? use : weapons_of(&attacker->object), INVALID_REQUEST,
                  "The defender is never in range: \"cannot_target\" rules it out.");
    bool by_cells = !distance.json && have_cells;
    bool by_default = !distance.json && !by_cells;
    char which[32] = "";
    if (unit->def->weapon_count > 1)
        (void)snprintf(which, sizeof which, " %d", aimed);
    refuse_at(distance, INVALID_REQUEST,
              "The attacker is out of range: the distance%s is %d%s, and its weapon%s reaches from "
              "%d to %d.",
              by_cells ? " between their cells" : "", cells,
              by_default ? " (the least range of its equipped weapon, as none is given)" : "",
              which, weapons[aimed].min_range, weapons[aimed].max_range);
}
