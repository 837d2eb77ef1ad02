#include "api/tactics/duel.h"

#include "api/tactics/names.h"
#include "api/tactics/rules.h"
#include "api/tactics/unit.h"
#include "core/tactics/odds.h"

static struct cover read_footing(struct value value, const struct rules *rules,
                                 enum unit_type type) {
    if (!value.json || json_is_string(value.json))
        return rules_cover(rules, value.json ? read_terrain_name(value, rules) : PLAIN, type);
    struct object object = open_object(value);
    struct cover cover = read_cover(&object, (struct cover){0});
    close_object(&object);
    return cover;
}

struct duelist read_duelist(struct object *object, const struct rules *rules) {
    struct unit *unit = NEW_ARRAY(&object->value.call->work, struct unit, 1);
    *unit = read_unit_stats(object, HP_REQUIRED);
    if (!unit_is_alive(unit))
        refuse_at(member(&object->value, "hp"), INVALID_REQUEST, "A dead unit cannot fight.");
    struct cover cover = read_footing(field(object, "terrain"), rules, unit->type);

    // A unit copied from a map has these too.
    struct value id = field(object, "id");
    if (id.json)
        read_name(id);
    read_choice_or(field(object, "team"), team_names, TEAMS, 0);
    read_int_or(field(object, "move"), 0, MAX_STAT, 0);
    struct value x = field(object, "x");
    struct value y = field(object, "y");
    if (x.json || y.json) {
        unit->cell.x = read_int(x, 0, MAX_GRID_SIDE - 1);
        unit->cell.y = read_int(y, 0, MAX_GRID_SIDE - 1);
    }
    return (struct duelist){{unit, cover}, x.json != NULL};
}

int read_distance(struct value distance, struct value attacker_place, struct duelist attacker,
                  struct duelist defender) {
    const struct unit *unit = attacker.fighter.unit;
    if (!unit_is_armed(unit))
        refuse_at(member(&attacker_place, "weapon"), INVALID_REQUEST,
                  "The attacker is unarmed: it needs a weapon with a use left.");
    int implied = attacker.has_cell && defender.has_cell
                      ? cell_distance(unit->cell, defender.fighter.unit->cell)
                      : unit->weapon.min_range;
    int cells = read_int_or(distance, 1, 2 * MAX_GRID_SIDE, implied);
    if (!unit_can_strike(unit, cells))
        refuse_at(distance, INVALID_REQUEST,
                  "The attacker is out of range: the distance%s is %d, and its weapon reaches "
                  "from %d to %d.",
                  distance.json ? "" : " between their cells", cells, unit->weapon.min_range,
                  unit->weapon.max_range);
    return cells;
}

static void write_forecast(struct writer *out, const char *key, const struct fight *fight,
                           enum side side) {
    const struct forecast *forecast = &fight->sides[side];
    if (forecast->strikes == 0) {
        write_null(out, key);
        return;
    }
    begin_object(out, key);
    write_int(out, "hit", forecast->hit);
    write_decimal(out, "hit_probability", forecast->hit_chance, 4);
    write_int(out, "damage", forecast->damage);
    write_int(out, "crit", forecast->crit);
    write_bool(out, "doubles", forecast->doubles);
    write_int(out, "strikes", forecast->strikes);
    write_decimal(out, "expected_damage", fight_expected_damage(fight, side), 6);
    write_bool(out, "expected_kill", fight_expected_kill(fight, side));
    end_object(out);
}

void write_combat(struct writer *out, const struct fight *fight) {
    struct odds odds = fight_odds(out->work, fight);
    write_forecast(out, "attacker", fight, ATTACKER);
    write_forecast(out, "defender", fight, DEFENDER);
    begin_array(out, "outcomes");
    for (int i = 0; i < odds.count; i++) {
        begin_object(out, NULL);
        write_int(out, "attacker_hp", odds.outcomes[i].hp[ATTACKER]);
        write_int(out, "defender_hp", odds.outcomes[i].hp[DEFENDER]);
        write_real(out, "probability", odds.outcomes[i].probability);
        end_object(out);
    }
    end_array(out);
    write_real(out, "kill_probability", odds.kill);
    write_real(out, "death_probability", odds.death);
}
