#include "core/tactics/fight/fight.h"

#include <string.h>

#include "core/tactics/fight/base.h"

static void take_bases(struct fight_side *side, const struct rules *rules,
                       const struct fight_facts *facts) {
    memcpy(side->values, facts->bases, sizeof side->values);
    side->values[FORMULA_HIT] = clamp_int(facts->bases[FORMULA_HIT], 0, 100);
    side->values[FORMULA_CRIT] = clamp_int(facts->bases[FORMULA_CRIT], 0, 100);
    side->values[FORMULA_DAMAGE] = max_int(facts->bases[FORMULA_DAMAGE], 0);
    side->values[FORMULA_CRIT_DAMAGE] = side->values[FORMULA_DAMAGE] * rules->crit_multiplier;
    side->drains = facts->drains;
}

// Records whose HP is read by a value that is fixed as the fight begins.
static void note_hp_read(struct fight *fight, enum role role, int reads) {
    fight->schedule_reads[role] |= reads >> OWN_HP & 1;
    fight->schedule_reads[other_role(role)] |= reads >> OTHER_HP & 1;
}

static void take_formulas(struct fight *fight, enum role role) {
    const struct formulas *formulas = fight->rules->formulas;
    struct fight_side *side = &fight->sides[role];
    for (int i = 0; i < FIGHT_FORMULAS; i++) {
        side->values[i] = (int)side->formulas.values[formulas->each[i].result];
        side->reads[i] = side->formulas.reads[formulas->each[i].result];
    }
    side->drains = side->values[FORMULA_DRAIN] > 0 || side->reads[FORMULA_DRAIN];
    note_hp_read(fight, role,
                 side->reads[FORMULA_ROUNDS] | side->reads[FORMULA_STRIKES] |
                     side->reads[FORMULA_PRIORITY]);
}

// The chances to inflict are copied now, since strikes will change the formulas' values.
static void take_chances(struct fight *fight, enum role role, uint32_t statuses) {
    const struct formulas *formulas = fight->rules->formulas;
    struct fight_side *side = &fight->sides[role];
    side->inflicts = 0;
    for (; statuses; statuses &= statuses - 1) {
        int status = first_bit(statuses);
        bool given = formulas && formulas->by_status[status] != NOT_GIVEN;
        side->chances[status] =
            given ? (uint8_t)side->formulas.values[formulas->by_status[status]] : 100;
        side->inflicts |= (uint32_t)(side->chances[status] > 0) << status;
        if (given)
            note_hp_read(fight, role, side->formulas.reads[formulas->by_status[status]]);
    }
}

// A fight while the defender's weapon is being chosen.
struct setup {
    struct fight *fight;
    const struct engagement *engagement;
    struct armed sides[ROLES];
};

static void work_out_side(struct setup *setup, enum role role) {
    struct fight *fight = setup->fight;
    const struct rules *rules = fight->rules;
    const struct weapon *weapon = setup->sides[role].weapon;
    struct fight_side *side = &fight->sides[role];
    if (rules->formulas) {
        if (!side->formulas.values)
            side->formulas = formulas_allocate(fight->work, rules->formulas);
        evaluate_side(rules->formulas, side->formulas, role, setup->sides);
        take_formulas(fight, role);
        work_spend(fight->work, rules->formulas->count);
    } else {
        take_bases(side, rules, &setup->sides[role].facts);
    }
    side->rounds = weapon->area.size ? 1 : side->values[FORMULA_ROUNDS];
    side->drains &= !weapon->area.size;
    side->dice = weapon->dice;
    side->wears_on_miss = rules->weapon_types[weapon->type].magical;
    take_chances(fight, role, side->rounds > 0 ? weapon->inflicts : 0);
}

// Gives the defender a weapon, and returns whether it would counter with that weapon.
static bool hold(struct setup *setup, int weapon) {
    const struct engagement *engagement = setup->engagement;
    setup->fight->sides[DEFENDER].weapon = weapon;
    arm(&setup->sides[DEFENDER], &engagement->fighters[DEFENDER], weapon);
    find_facts(setup->fight->rules, setup->sides, engagement->distance, engagement->round);
    if (weapon != NO_WEAPON && can_answer(engagement, weapon))
        work_out_side(setup, DEFENDER);
    return setup->fight->sides[DEFENDER].rounds > 0;
}

static void arm_defender(struct setup *setup) {
    const struct unit *unit = setup->engagement->fighters[DEFENDER].unit;
    if (setup->fight->rules->counter_weapon == COUNTER_FIRST_ABLE)
        for (int place = 0; place < unit->def->weapon_count; place++)
            if (can_answer(setup->engagement, weapon_at(unit, place)) &&
                hold(setup, weapon_at(unit, place)))
                return;
    hold(setup, unit_equipped(unit));
}

static void add_round(struct fight *fight, enum role role) {
    struct fight_side *side = &fight->sides[role];
    int length = min_int(side->values[FORMULA_STRIKES], MOST_STRIKES - fight->strike_count);
    if (length == 0)
        return;
    ASSERT(length > 0 && length < 64);
    fight->round_starts |= UINT64_C(1) << fight->strike_count;
    if (role == DEFENDER)
        fight->defenders |= ((UINT64_C(1) << length) - 1) << fight->strike_count;
    fight->strike_count += length;
    side->strikes += length;
}

void fight_prepare(struct fight *fight, struct work *work, const struct engagement *engagement) {
    *fight = (struct fight){.work = work, .rules = engagement->fighters[ATTACKER].unit->def->rules};
    struct fight_side *sides = fight->sides;
    struct setup setup;
    setup.fight = fight;
    setup.engagement = engagement;
    arm(&setup.sides[ATTACKER], &engagement->fighters[ATTACKER], engagement->weapon);
    sides[ATTACKER].weapon = engagement->weapon;
    arm_defender(&setup);
    work_out_side(&setup, ATTACKER);

    for (enum role role = ATTACKER; role < ROLES; role++) {
        const struct unit *unit = engagement->fighters[role].unit;
        sides[role].max_hp = unit->def->max_hp;
        fight->start.hp[role] = unit->hp;
        fight->start.uses[role] =
            sides[role].weapon == NO_WEAPON ? 0 : unit->uses[sides[role].weapon];
    }
    if (attack_weapon(engagement)->area.size) // the whole attack costs one use, not each strike
        fight->start.uses[ATTACKER] = UNLIMITED_USES;
    enum role first =
        sides[DEFENDER].values[FORMULA_PRIORITY] > sides[ATTACKER].values[FORMULA_PRIORITY]
            ? DEFENDER
            : ATTACKER;
    for (int round = 0; round < max_int(sides[ATTACKER].rounds, sides[DEFENDER].rounds); round++) {
        if (round < sides[first].rounds)
            add_round(fight, first);
        if (round < sides[other_role(first)].rounds)
            add_round(fight, other_role(first));
    }
    work_spend(work, 16);
}

int fight_work_out(const struct fight *fight, enum role role, enum formula formula,
                   const struct fight_state *state, int roll, int dealt) {
    const struct formulas *formulas = fight->rules->formulas;
    if (!formulas) // then only drain varies
        return dealt;
    enum role other = other_role(role);
    const int variables[VARIABLES] = {
        state->hp[role], state->hp[other], state->landed[role], state->landed[other], roll, dealt};
    work_spend(fight->work, formulas->each[formula].step_count);
    return formula_update(formulas, fight->sides[role].formulas, formula, variables);
}

struct aim fight_aim(const struct fight *fight, enum role role, const struct fight_state *state) {
    int hit = fight_value(fight, role, FORMULA_HIT, state, 0);
    int crit = fight_value(fight, role, FORMULA_CRIT, state, 0);
    int chance = fight->rules->hit_roll == ROLL_SINGLE ? hit * (CERTAIN / 100)
                 : hit <= 50                           ? hit * (2 * hit + 1)
                                                       : CERTAIN - (100 - hit) * (199 - 2 * hit);
    return (struct aim){100 * chance, fight->rules->crit_roll == CRIT_SHARED
                                          ? min_int(crit * CERTAIN, 100 * chance)
                                          : crit * chance};
}
