#include "core/tactics/fight/base.h"

static const int no_stats[MOST_STATS];

const struct weapon bare_hands = {.type = WEAPON_NONE, .stats = no_stats};

static int attack_speed(const struct rules *rules, const struct unit *unit, int weight) {
    switch (rules->attack_speed) {
    case SPEED_LESS_WEIGHT:
        return unit->speed - weight;
    case SPEED_LESS_BURDEN:
        return max_int(0, unit->speed - max_int(0, weight - unit->constitution));
    default:
        return unit->speed;
    }
}

static int rate(const struct rules *rules, enum rating rating, const struct unit *unit, int speed) {
    const int *weights = rules->weights[rating];
    return unit->skill * weights[STAT_SKILL] / 100 + unit->speed * weights[STAT_SPEED] / 100 +
           unit->luck * weights[STAT_LUCK] / 100 +
           floor_div(speed * weights[STAT_ATTACK_SPEED], 100);
}

static int beats(const struct rules *rules, const struct weapon *a, const struct weapon *b) {
    return (int)(rules->weapon_types[a->type].beats[b->type / 64] >> b->type % 64 & 1);
}

static int triangle(const struct rules *rules, const struct weapon *own,
                    const struct weapon *other) {
    int edge = beats(rules, own, other) - beats(rules, other, own);
    return own->reaver != other->reaver ? -2 * edge : edge;
}

static int damage(const struct rules *rules, const struct unit *unit, const struct weapon *weapon,
                  const struct fighter *other, int edge) {
    int might = weapon->might + edge * rules->triangle_damage;
    if (filter_matches(weapon->effective, other->unit))
        might *= rules->effective_multiplier;
    int power = unit->strength;
    int guard = other->unit->defense + other->cover.defense;
    if (rules->weapon_types[weapon->type].magical) {
        power = unit->magic;
        guard = other->unit->resistance + other->cover.resistance +
                (rules->terrain_defense_against_magic ? other->cover.defense : 0);
    }
    return power + might + unit->bonus.damage - guard - other->unit->bonus.defense;
}

void find_facts(const struct rules *rules, const struct fighter fighters[ROLES],
                const struct weapon *const weapons[ROLES], int distance,
                struct fight_facts facts[ROLES]) {
    int speeds[ROLES];
    for (enum role role = ATTACKER; role < ROLES; role++)
        speeds[role] = attack_speed(rules, fighters[role].unit, weapons[role]->weight);
    for (enum role role = ATTACKER; role < ROLES; role++) {
        const struct unit *unit = fighters[role].unit;
        const struct weapon *weapon = weapons[role];
        const struct fighter *other = &fighters[other_role(role)];
        int speed = speeds[role];
        int other_speed = speeds[other_role(role)];
        int edge = triangle(rules, weapon, weapons[other_role(role)]);
        int aim = weapon->hit + rate(rules, RATING_ACCURACY, unit, speed) +
                  edge * rules->triangle_hit + unit->bonus.hit;
        int avoid = rate(rules, RATING_AVOID, other->unit, other_speed) + other->cover.avoid +
                    other->unit->bonus.avoid;
        int crit = weapon->crit + rate(rules, RATING_CRIT, unit, speed) + unit->bonus.crit;
        int dodge = rate(rules, RATING_DODGE, other->unit, other_speed) + other->unit->bonus.dodge;
        facts[role] = (struct fight_facts){
            .attack_speed = speed,
            .cover = fighters[role].cover,
            .terrain = fighters[role].terrain,
            .attacking = role == ATTACKER,
            .distance = distance,
            .drains = weapon->drain,
            .bases = {[FORMULA_ROUNDS] = speed - other_speed >= rules->double_threshold ? 2 : 1,
                      [FORMULA_STRIKES] = weapon->brave ? 2 : 1,
                      [FORMULA_HIT] = aim - avoid,
                      [FORMULA_CRIT] = crit - dodge,
                      [FORMULA_DAMAGE] = damage(rules, unit, weapon, other, edge)}};
    }
}

void evaluate_side(const struct formulas *formulas, struct formula_values values, enum role role,
                   const struct fighter fighters[ROLES], const struct weapon *const weapons[ROLES],
                   const struct fight_facts facts[ROLES]) {
    const void *sources[SOURCES];
    int variables[VARIABLES] = {0};
    for (int other = 0; other < ROLES; other++) {
        int whose = (int)role ^ other;
        sources[SOURCE_UNIT + other] = fighters[whose].unit;
        sources[SOURCE_UNIT_STATS + other] = fighters[whose].unit->stats;
        sources[SOURCE_WEAPON + other] = weapons[whose];
        sources[SOURCE_WEAPON_STATS + other] = weapons[whose]->stats;
        sources[SOURCE_FACTS + other] = &facts[whose];
        variables[OWN_HP + other] = fighters[whose].unit->hp;
    }
    formulas_evaluate(formulas, values, sources, variables);
}

int regain_on(struct work *work, const struct rules *rules, struct fighter fighter) {
    const struct unit *unit = fighter.unit;
    const struct formulas *formulas = rules->formulas;
    int base = unit->max_hp * rules->terrain[fighter.terrain].heal / 100;
    if (!formulas || !formulas->each[FORMULA_REGAIN].given)
        return base;
    // The formula reads nothing of the other side, so the unit stands in for that too.
    int equipped = unit_equipped(unit);
    const struct weapon *weapon = equipped == NO_WEAPON ? &bare_hands : &unit->weapons[equipped];
    const struct weapon *const weapons[ROLES] = {weapon, weapon};
    const struct fighter fighters[ROLES] = {fighter, fighter};
    struct fight_facts facts[ROLES];
    find_facts(rules, fighters, weapons, 0, facts);
    facts[ATTACKER].bases[FORMULA_REGAIN] = base;
    struct arena_mark mark = work_mark(work);
    struct formula_values values = formulas_allocate(work, formulas);
    evaluate_side(formulas, values, ATTACKER, fighters, weapons, facts);
    int regained = (int)values.values[formulas->each[FORMULA_REGAIN].result];
    work_release(work, mark);
    work_spend(work, formulas->count);
    return regained;
}
