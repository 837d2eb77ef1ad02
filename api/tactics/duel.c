#include "api/tactics/duel.h"

#include <math.h>
#include <stdio.h>

#include "api/tactics/unit.h"
#include "core/tactics/fight/forecast.h"
#include "core/tactics/fight/odds.h"

static struct fighter read_footing(struct value value, const struct ruleset *ruleset,
                                   const struct unit *unit) {
    if (!value.json || json_is_string(value.json)) {
        int terrain = value.json ? read_known_name(value, &ruleset->terrains) : PLAIN;
        return (struct fighter){unit, rules_cover(&ruleset->rules, terrain, unit->type), terrain};
    }
    struct object object = open_object(value);
    struct cover cover;
    cover.defense = read_int_or(field(&object, "defense"), -MAX_STAT, MAX_STAT, 0);
    cover.avoid = read_int_or(field(&object, "avoid"), -MAX_STAT, MAX_STAT, 0);
    cover.resistance = read_int_or(field(&object, "resistance"), -MAX_STAT, MAX_STAT, 0);
    close_object(&object);
    return (struct fighter){unit, cover, PLAIN};
}

struct duelist read_duelist(struct object *object, struct ruleset *ruleset) {
    struct unit *unit = NEW_ZEROED(&object->value.call->work, struct unit, 1);
    // A unit copied from a map has these too.
    struct value id = field(object, "id");
    if (id.json)
        read_name(id);
    struct value team = field(object, "team");
    if (team.json)
        read_string(team);
    unit->move = read_int_or(field(object, "move"), 0, MAX_STAT, 0);
    struct value x = field(object, "x");
    struct value y = field(object, "y");
    if (x.json || y.json) {
        unit->cell.x = read_int(x, 0, MAX_GRID_SIDE - 1);
        unit->cell.y = read_int(y, 0, MAX_GRID_SIDE - 1);
    }
    struct value terrain = field(object, "terrain");
    read_unit_stats(object, ruleset, HP_REQUIRED, unit);
    if (!unit_is_alive(unit))
        refuse_at(member(&object->value, "hp"), INVALID_REQUEST, "A dead unit cannot fight.");
    return (struct duelist){read_footing(terrain, ruleset, unit), x.json != NULL};
}

static struct value weapons_of(const struct value *unit) {
    struct value list = member(unit, "weapons");
    return list.json ? list : member(unit, "weapon");
}

// The weapon that `use` names, else the equipped one.
static int read_use(struct value use, const struct unit *unit) {
    if (unit_equipped(unit) == NO_WEAPON)
        refuse_at(weapons_of(use.parent), INVALID_REQUEST,
                  "The attacker is unarmed: it needs a weapon with a use left.");
    int64_t weapon = use.json ? read_int64(use, 0, MAX_SAFE_INTEGER) : unit_equipped(unit);
    if (weapon >= unit->weapon_count)
        refuse_at(use, INVALID_REQUEST, "The attacker's weapons are numbered from 0 to %d.",
                  unit->weapon_count - 1);
    if (unit->uses[weapon] == 0)
        refuse_at(use, INVALID_REQUEST, "That weapon has no uses left.");
    return (int)weapon;
}

struct engagement read_engagement(struct value use, struct value distance,
                                  const struct rules *rules, struct duelist attacker,
                                  struct duelist defender) {
    const struct unit *unit = attacker.fighter.unit;
    const struct unit *other = defender.fighter.unit;
    int first = read_use(use, unit);
    int implied = attacker.has_cell && defender.has_cell
                      ? grid_distance(rules->grid, unit->cell, other->cell)
                      : unit->weapons[first].min_range;
    int cells = read_int_or(distance, 1, 2 * MAX_GRID_SIDE, implied);
    int aimed = NO_WEAPON;
    for (int weapon = first; weapon < (use.json ? first + 1 : unit->weapon_count); weapon++) {
        if (!unit_can_target(unit, weapon, other))
            continue;
        if (weapon_reaches(&unit->weapons[weapon], cells))
            return (struct engagement){{attacker.fighter, defender.fighter}, weapon, cells, false};
        aimed = aimed == NO_WEAPON ? weapon : aimed;
    }
    if (aimed == NO_WEAPON)
        refuse_at(use.json ? use : weapons_of(use.parent), INVALID_REQUEST,
                  "The defender is never in range: \"cannot_target\" rules it out.");
    bool by_cells = !distance.json && attacker.has_cell && defender.has_cell;
    bool by_default = !distance.json && !by_cells;
    char which[32] = "";
    if (unit->weapon_count > 1)
        (void)snprintf(which, sizeof which, " %d", aimed);
    refuse_at(distance, INVALID_REQUEST,
              "The attacker is out of range: the distance%s is %d%s, and its weapon%s reaches from "
              "%d to %d.",
              by_cells ? " between their cells" : "", cells,
              by_default ? " (the least range of its equipped weapon, as none is given)" : "",
              which, unit->weapons[aimed].min_range, unit->weapons[aimed].max_range);
}

void write_millionths(struct writer *out, const char *key, double millionths) {
    if (millionths == floor(millionths))
        write_decimal(out, key, (int64_t)millionths, 6);
    else
        write_real(out, key, millionths / MILLIONTHS);
}

static void write_forecast(struct writer *out, const char *key, const struct fight *fight,
                           enum role role) {
    const struct fight_side *side = &fight->sides[role];
    if (role == DEFENDER && side->rounds == 0) {
        write_null(out, key);
        return;
    }
    struct forecast forecast = fight_forecast(fight, role);
    begin_object(out, key);
    write_int(out, "weapon", side->weapon);
    write_int(out, "hit", forecast.hit);
    write_decimal(out, "hit_probability", forecast.hit_chance, 4);
    write_int(out, "damage", forecast.damage);
    write_int(out, "max_damage", forecast.max_damage);
    write_int(out, "crit", forecast.crit);
    write_bool(out, "doubles", side->rounds >= 2);
    write_int(out, "strikes", side->strikes);
    write_millionths(out, "expected_damage", forecast.expected_damage);
    write_bool(out, "expected_kill", forecast.expected_kill);
    end_object(out);
}

void write_combat(struct writer *out, const struct rules *rules,
                  const struct engagement *engagement) {
    struct fight fight;
    fight_prepare(&fight, out->work, rules, engagement);
    struct odds odds = fight_odds(&fight);
    write_forecast(out, "attacker", &fight, ATTACKER);
    write_forecast(out, "defender", &fight, DEFENDER);
    begin_array(out, "outcomes");
    for (int i = 0; i < odds.outcomes.count; i++) {
        const struct ending *ending = &odds.outcomes.items[i];
        begin_object(out, NULL);
        write_int(out, "attacker_hp", ending->hp[ATTACKER]);
        write_int(out, "defender_hp", ending->hp[DEFENDER]);
        write_real(out, "probability", ending->probability);
        end_object(out);
    }
    end_array(out);
    write_real(out, "kill_probability", odds.kill);
    write_real(out, "death_probability", odds.death);
}
