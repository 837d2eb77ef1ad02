#include "core/tactics/fight.h"

static int attack_speed(const struct rules *rules, const struct unit *unit) {
    int weight = unit_is_armed(unit) ? unit->weapon.weight : 0;
    switch (rules->attack_speed) {
    case SPEED_LESS_WEIGHT:
        return unit->speed - weight;
    case SPEED_LESS_BURDEN:
        return max_int(0, unit->speed - max_int(0, weight - unit->constitution));
    default:
        return unit->speed;
    }
}

static int rate(const struct rules *rules, enum rating rating, const struct unit *unit) {
    const int *weights = rules->weights[rating];
    return unit->skill * weights[STAT_SKILL] / 100 + unit->speed * weights[STAT_SPEED] / 100 +
           unit->luck * weights[STAT_LUCK] / 100 +
           floor_div(attack_speed(rules, unit) * weights[STAT_ATTACK_SPEED], 100);
}

static bool beats(enum weapon_type a, enum weapon_type b) {
    static const enum weapon_type prey[WEAPON_TYPES] = {
        [WEAPON_SWORD] = WEAPON_AXE,   [WEAPON_AXE] = WEAPON_LANCE,  [WEAPON_LANCE] = WEAPON_SWORD,
        [WEAPON_ANIMA] = WEAPON_LIGHT, [WEAPON_LIGHT] = WEAPON_DARK, [WEAPON_DARK] = WEAPON_ANIMA,
        [WEAPON_BOW] = WEAPON_TYPES,   [WEAPON_MAGIC] = WEAPON_TYPES};
    return prey[a] == b;
}

static int triangle(const struct unit *striker, const struct unit *other) {
    if (!unit_is_armed(other))
        return 0;
    const struct weapon *own = &striker->weapon;
    int edge = beats(own->type, other->weapon.type) - beats(other->weapon.type, own->type);
    return own->reaver != other->weapon.reaver ? -2 * edge : edge;
}

static int hit_chance(enum hit_roll roll, int hit) {
    if (roll == ROLL_SINGLE)
        return hit * (CERTAIN / 100);
    return hit <= 50 ? hit * (2 * hit + 1) : CERTAIN - (100 - hit) * (199 - 2 * hit);
}

static int damage(const struct rules *rules, const struct unit *unit, struct fighter other,
                  int edge) {
    int might = unit->weapon.might + edge * rules->triangle_damage;
    if (unit->weapon.effective & (1U << other.unit->type))
        might *= rules->effective_multiplier;
    int power = unit->strength;
    int guard = other.unit->defense + other.cover.defense;
    if (weapon_is_magical(unit->weapon.type)) {
        power = unit->magic;
        guard = other.unit->resistance + other.cover.resistance +
                (rules->terrain_defense_against_magic ? other.cover.defense : 0);
    }
    return max_int(0, power + might + unit->bonus.damage - guard - other.unit->bonus.defense);
}

static struct forecast forecast(const struct rules *rules, const struct unit *unit,
                                struct fighter other) {
    int edge = triangle(unit, other.unit);
    int aim = unit->weapon.hit + rate(rules, RATING_ACCURACY, unit) + edge * rules->triangle_hit +
              unit->bonus.hit;
    int avoid = rate(rules, RATING_AVOID, other.unit) + other.cover.avoid + other.unit->bonus.avoid;
    int crit = unit->weapon.crit + rate(rules, RATING_CRIT, unit) + unit->bonus.crit;
    int dodge = rate(rules, RATING_DODGE, other.unit) + other.unit->bonus.dodge;
    int lead = attack_speed(rules, unit) - attack_speed(rules, other.unit);
    struct forecast result = {.hit = clamp_int(aim - avoid, 0, 100),
                              .crit = clamp_int(crit - dodge, 0, 100),
                              .damage = damage(rules, unit, other, edge),
                              .max_hp = unit->max_hp,
                              .doubles = lead >= rules->double_threshold,
                              .drains = unit->weapon.drain,
                              .wears_on_miss = weapon_is_magical(unit->weapon.type)};
    result.hit_chance = hit_chance(rules->hit_roll, result.hit);
    result.critical_damage = result.damage * rules->crit_multiplier;
    return result;
}

static void add_round(struct fight *fight, enum side side, const struct unit *unit) {
    int length = unit->weapon.brave ? 2 : 1;
    fight->strikes[fight->strike_count].round_length = (uint8_t)length;
    for (int i = 0; i < length; i++)
        fight->strikes[fight->strike_count++].side = (uint8_t)side;
    fight->sides[side].strikes += length;
}

struct fight fight_prepare(const struct rules *rules, struct fighter attacker,
                           struct fighter defender, int distance) {
    struct fight fight = {
        .start = {.hp = {attacker.unit->hp, defender.unit->hp},
                  .uses = {attacker.unit->weapon.uses, defender.unit->weapon.uses}}};
    fight.sides[ATTACKER] = forecast(rules, attacker.unit, defender);
    add_round(&fight, ATTACKER, attacker.unit);
    if (unit_can_strike(defender.unit, distance)) {
        fight.sides[DEFENDER] = forecast(rules, defender.unit, attacker);
        add_round(&fight, DEFENDER, defender.unit);
    }
    if (fight.sides[ATTACKER].doubles)
        add_round(&fight, ATTACKER, attacker.unit);
    else if (fight.sides[DEFENDER].doubles)
        add_round(&fight, DEFENDER, defender.unit);
    return fight;
}

struct fight fight_on_map(const struct battle *battle, int attacker, struct cell from,
                          int defender) {
    const struct unit *unit = &battle->units[attacker];
    const struct unit *other = &battle->units[defender];
    return fight_prepare(battle->rules, (struct fighter){unit, battle_cover(battle, unit, from)},
                         (struct fighter){other, battle_cover(battle, other, other->cell)},
                         cell_distance(from, other->cell));
}

enum side fight_next_striker(const struct fight *fight, struct fight_state *state) {
    if (state->hp[ATTACKER] == 0 || state->hp[DEFENDER] == 0)
        return SIDES;
    while (state->next < fight->strike_count) {
        enum side side = fight->strikes[state->next].side;
        int round_length = fight->strikes[state->next].round_length;
        if (round_length == 0 || state->uses[side] != 0)
            return side;
        state->next += round_length;
    }
    return SIDES;
}

void fight_strike(const struct fight *fight, struct fight_state *state, enum blow blow) {
    enum side side = fight->strikes[state->next++].side;
    const struct forecast *striker = &fight->sides[side];
    if (blow != BLOW_MISS) {
        int dealt = blow == BLOW_CRITICAL ? striker->critical_damage : striker->damage;
        int taken = min_int(dealt, state->hp[other_side(side)]);
        state->hp[other_side(side)] -= taken;
        if (striker->drains && state->uses[side] != 0)
            state->hp[side] = min_int(striker->max_hp, state->hp[side] + taken);
    }
    if (state->uses[side] > 0 && (blow != BLOW_MISS || striker->wears_on_miss))
        state->uses[side]--;
}

int64_t fight_expected_damage(const struct fight *fight, enum side side) {
    const struct forecast *own = &fight->sides[side];
    int64_t per_hundred_hits =
        (int64_t)own->damage * (100 - own->crit) + (int64_t)own->critical_damage * own->crit;
    return per_hundred_hits * own->hit_chance * own->strikes;
}

bool fight_expected_kill(const struct fight *fight, enum side side) {
    return fight_expected_damage(fight, side) >=
           (int64_t)fight->start.hp[other_side(side)] * MILLIONTHS;
}
