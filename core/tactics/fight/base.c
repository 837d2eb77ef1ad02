#include "core/tactics/fight/base.h"

static const int no_stats[MOST_STATS];
static const struct weapon bare_hands = {.type = WEAPON_NONE, .stats = no_stats};

void arm(struct armed *armed, const struct fighter *fighter, int weapon) {
    const struct unit *unit = fighter->unit;
    armed->fighter = fighter;
    armed->weapon = weapon == NO_WEAPON ? &bare_hands : &unit->def->weapons[weapon];
    armed->stats = unit->statuses ? unit_stats(unit, armed->room) : unit->def->stats;
}

static int attack_speed(const struct rules *rules, const struct armed *own) {
    int speed = own->stats[STAT_SPEED];
    switch (rules->attack_speed) {
    case SPEED_LESS_WEIGHT:
        return speed - own->weapon->weight;
    case SPEED_LESS_BURDEN:
        return max_int(0, speed - max_int(0, own->weapon->weight - own->stats[STAT_CONSTITUTION]));
    default:
        return speed;
    }
}

static int rate(const struct rules *rules, enum rating rating, const int *stats, int speed) {
    const int *weights = rules->weights[rating];
    return stats[STAT_SKILL] * weights[RATED_SKILL] / 100 +
           stats[STAT_SPEED] * weights[RATED_SPEED] / 100 +
           stats[STAT_LUCK] * weights[RATED_LUCK] / 100 +
           floor_div(speed * weights[RATED_ATTACK_SPEED], 100);
}

static int beats(const struct rules *rules, const struct weapon *a, const struct weapon *b) {
    return (int)(rules->weapon_types[a->type].beats[b->type / 64] >> b->type % 64 & 1);
}

static int triangle(const struct rules *rules, const struct weapon *own,
                    const struct weapon *other) {
    int edge = beats(rules, own, other) - beats(rules, other, own);
    return own->reaver != other->reaver ? -2 * edge : edge;
}

static int damage(const struct rules *rules, const struct armed *own, const struct armed *other,
                  int edge) {
    struct cover cover = other->fighter->cover;
    int might = own->weapon->might + edge * rules->triangle_damage;
    if (filter_matches(own->weapon->effective, other->fighter->unit))
        might *= rules->effective_multiplier;
    int power = own->stats[STAT_STRENGTH];
    int guard = other->stats[STAT_DEFENSE] + cover.defense;
    if (rules->weapon_types[own->weapon->type].magical) {
        power = own->stats[STAT_MAGIC];
        guard = other->stats[STAT_RESISTANCE] + cover.resistance +
                (rules->terrain_defense_against_magic ? cover.defense : 0);
    }
    return power + might + own->stats[BONUS_DAMAGE] - guard - other->stats[BONUS_DEFENSE];
}

void find_facts(const struct rules *rules, struct armed sides[ROLES], int distance, int round) {
    const int speeds[ROLES] = {attack_speed(rules, &sides[ATTACKER]),
                               attack_speed(rules, &sides[DEFENDER])};
    for (enum role role = ATTACKER; role < ROLES; role++) {
        struct armed *own = &sides[role];
        const struct armed *other = &sides[other_role(role)];
        const struct weapon *weapon = own->weapon;
        int speed = speeds[role];
        int other_speed = speeds[other_role(role)];
        int edge = triangle(rules, weapon, other->weapon);
        int aim = weapon->hit + rate(rules, RATING_ACCURACY, own->stats, speed) +
                  edge * rules->triangle_hit + own->stats[BONUS_HIT];
        int avoid = rate(rules, RATING_AVOID, other->stats, other_speed) +
                    other->fighter->cover.avoid + other->stats[BONUS_AVOID];
        int crit =
            weapon->crit + rate(rules, RATING_CRIT, own->stats, speed) + own->stats[BONUS_CRIT];
        int dodge =
            rate(rules, RATING_DODGE, other->stats, other_speed) + other->stats[BONUS_DODGE];
        own->facts = (struct fight_facts){
            .attack_speed = speed,
            .cover = own->fighter->cover,
            .terrain = own->fighter->terrain,
            .attacking = role == ATTACKER,
            .distance = distance,
            .drains = weapon->drain,
            .round = round,
            .statuses = own->fighter->unit->statuses,
            .bases = {[FORMULA_ROUNDS] = speed - other_speed >= rules->double_threshold ? 2 : 1,
                      [FORMULA_STRIKES] = weapon->brave ? 2 : 1,
                      [FORMULA_HIT] = aim - avoid,
                      [FORMULA_CRIT] = crit - dodge,
                      [FORMULA_DAMAGE] = damage(rules, own, other, edge),
                      [FORMULA_CHANCE] = 100}};
    }
}

void evaluate_side(const struct formulas *formulas, struct formula_values values, enum role role,
                   const struct armed sides[ROLES]) {
    const void *sources[SOURCES];
    int variables[VARIABLES] = {0};
    for (int other = 0; other < ROLES; other++) {
        const struct armed *side = &sides[(int)role ^ other];
        sources[SOURCE_UNIT + other] = side->fighter->unit->def;
        sources[SOURCE_UNIT_STATS + other] = side->stats;
        sources[SOURCE_WEAPON + other] = side->weapon;
        sources[SOURCE_WEAPON_STATS + other] = side->weapon->stats;
        sources[SOURCE_FACTS + other] = &side->facts;
        sources[SOURCE_READINGS + other] = side->fighter->readings;
        variables[OWN_HP + other] = side->fighter->unit->hp;
    }
    formulas_evaluate(formulas, values, sources, variables);
}
