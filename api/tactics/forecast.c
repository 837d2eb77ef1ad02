#include "api/tactics/forecast.h"

#include <math.h>

#include "core/tactics/area.h"
#include "core/tactics/fight/forecast.h"
#include "core/tactics/fight/odds.h"

void write_millionths(struct writer *out, const char *key, double millionths) {
    if (millionths == floor(millionths))
        write_decimal(out, key, (int64_t)millionths, 6);
    else
        write_real(out, key, millionths / MILLIONTHS);
}

struct solved_fight {
    const struct ruleset *ruleset;
    const struct engagement *engagement;
    struct fight fight;
    struct odds odds;
};

static void write_inflicts(struct writer *out, const struct solved_fight *solved, enum role role) {
    const struct fight_side *side = &solved->fight.sides[role];
    begin_object(out, "inflicts");
    for (uint32_t rest =
             solved->engagement->fighters[role].unit->def->weapons[side->weapon].inflicts;
         rest; rest &= rest - 1) {
        int status = first_bit(rest);
        write_real(out, solved->ruleset->statuses.names[status],
                   side->inflicts >> status & 1
                       ? solved->odds.landed[role] * side->chances[status] / 100
                       : 0);
    }
    end_object(out);
}

static void write_forecast(struct writer *out, const char *key, const struct solved_fight *solved,
                           enum role role) {
    const struct fight *fight = &solved->fight;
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
    write_inflicts(out, solved, role);
    end_object(out);
}

double write_combat(struct writer *out, const struct ruleset *ruleset,
                    const struct engagement *engagement) {
    struct arena_mark mark = work_mark(out->work);
    struct solved_fight solved;
    solved.ruleset = ruleset;
    solved.engagement = engagement;
    fight_prepare(&solved.fight, out->work, engagement);
    struct odds odds = solved.odds = fight_odds(&solved.fight);
    write_forecast(out, "attacker", &solved, ATTACKER);
    write_forecast(out, "defender", &solved, DEFENDER);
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
    work_release(out->work, mark);
    return odds.kill;
}

void write_attack(struct writer *out, const struct roster *roster, struct action action) {
    const struct battle *battle = &roster->battle;
    struct engagement engagement;
    if (action.kind == ACTION_ATTACK) {
        engage(&engagement, battle, action, action.target);
        write_combat(out, roster->ruleset, &engagement);
        return;
    }
    double none_dies = 1;
    begin_array(out, "victims");
    for (int victim = NOBODY; (victim = next_victim(battle, action, victim)) != NOBODY;) {
        engage(&engagement, battle, action, victim);
        begin_object(out, NULL);
        write_unit_id(out, "unit", roster, victim);
        double kill = write_combat(out, roster->ruleset, &engagement);
        none_dies *=
            unit_opposes(&battle->units[action.unit], &battle->units[victim]) ? 1 - kill : 1;
        end_object(out);
    }
    end_array(out);
    write_real(out, "kill_probability", 1 - none_dies);
    write_real(out, "death_probability", 0);
    const struct weapon *weapon = &battle->units[action.unit].def->weapons[action.weapon];
    begin_array(out, "cells");
    for (struct ring ring = ring_around(battle->rules->grid, action.cell, 0, weapon_span(weapon),
                                        battle_box(battle));
         ring_next(&ring);)
        if (area_covers(battle, weapon, action.cell, action.aim, ring.cell))
            write_cell(out, NULL, ring.cell);
    end_array(out);
}
