#include "core/tactics/fight/upkeep.h"

#include "core/tactics/fight/base.h"

enum { MOST_MOVE = 999 };

// These formulas never read `other`, so the unit fills both roles.
static void apply_formulas(struct work *work, const struct fighter *fighter, int round,
                           struct upkeep *upkeep) {
    const struct unit *unit = fighter->unit;
    const struct rules *rules = unit->def->rules;
    const struct formulas *formulas = rules->upkeep;
    struct armed sides[ROLES];
    for (enum role role = ATTACKER; role < ROLES; role++)
        arm(&sides[role], fighter, unit_equipped(unit));
    find_facts(rules, sides, 0, round);
    sides[ATTACKER].facts.bases[FORMULA_REGAIN] = upkeep->regain;
    sides[ATTACKER].facts.bases[FORMULA_MOVE] = upkeep->move;

    struct arena_mark mark = work_mark(work);
    struct formula_values side = formulas_allocate(work, formulas);
    evaluate_side(formulas, side, ATTACKER, sides);
    upkeep->regain = (int)side.values[formulas->each[FORMULA_REGAIN].result];
    upkeep->move = (int)side.values[formulas->each[FORMULA_MOVE].result];
    for (uint32_t rest = unit->statuses; rest; rest &= rest - 1)
        if (formulas->by_status[first_bit(rest)] != NOT_GIVEN)
            upkeep->recover[first_bit(rest)] =
                (uint8_t)side.values[formulas->by_status[first_bit(rest)]];
    work_release(work, mark);
    work_spend(work, 16 + formulas->count);
}

struct upkeep fighter_upkeep(struct work *work, const struct fighter *fighter, int round) {
    const struct unit *unit = fighter->unit;
    const struct rules *rules = unit->def->rules;
    struct upkeep upkeep = {unit->def->max_hp * rules->terrain[fighter->terrain].heal / 100,
                            .move = unit_stat(unit, STAT_MOVE)};
    for (uint32_t rest = unit->statuses; rest; rest &= rest - 1)
        upkeep.regain += rules->statuses[first_bit(rest)].regain;
    if (rules->upkeep)
        apply_formulas(work, fighter, round, &upkeep);
    upkeep.move = unit_is_stopped(unit, MOVING) ? 0 : min_int(upkeep.move, MOST_MOVE);
    return upkeep;
}

struct upkeep upkeep_at(struct work *work, const struct battle *battle, const struct unit *unit,
                        struct cell cell) {
    struct fighter fighter;
    place_fighter(&fighter, battle, unit, cell);
    if (upkeep_reads_board(battle->rules)) {
        take_readings(battle, battle->rules->upkeep->readings,
                      (struct placing){unit->def->number, cell}, (struct placing){.unit = NOBODY},
                      fighter.readings);
        work_spend(work, battle->unit_count);
    }
    return fighter_upkeep(work, &fighter, battle->round);
}
