#include "api/tactics/duel.h"

#include <stdio.h>

#include "api/tactics/unit.h"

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
