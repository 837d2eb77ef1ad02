#include "tests/oracle/slow_tactics.h"

#include <math.h>

#include "tests/support/work.h"

static int speed_in_combat(const struct rules *rules, const struct unit *unit) {
    int weight = unit->weapon.uses == 0 ? 0 : unit->weapon.weight;
    if (rules->attack_speed == SPEED_ALONE)
        return unit->speed;
    if (rules->attack_speed == SPEED_LESS_WEIGHT)
        return unit->speed - weight;
    int burden = weight > unit->constitution ? weight - unit->constitution : 0;
    return unit->speed > burden ? unit->speed - burden : 0;
}

static int rating_of(const struct rules *rules, enum rating rating, const struct unit *unit) {
    int stats[] = {unit->skill, unit->speed, speed_in_combat(rules, unit), unit->luck};
    int sum = 0;
    for (int i = 0; i < 4; i++)
        sum += (int)floor(stats[i] * rules->weights[rating][i] / 100.0);
    return sum;
}

static int advantage(const struct weapon *own, const struct weapon *other) {
    static const enum weapon_type cycles[2][3] = {{WEAPON_SWORD, WEAPON_AXE, WEAPON_LANCE},
                                                  {WEAPON_ANIMA, WEAPON_LIGHT, WEAPON_DARK}};
    int t = 0;
    for (int i = 0; i < 6 && other->uses != 0; i++) {
        enum weapon_type winner = cycles[i / 3][i % 3];
        enum weapon_type loser = cycles[i / 3][(i + 1) % 3];
        t += own->type == winner && other->type == loser;
        t -= own->type == loser && other->type == winner;
    }
    return own->reaver + other->reaver == 1 ? -2 * t : t;
}

// Counts the rolls, or pairs of rolls, that land.
static double chance_to_land(enum hit_roll roll, int hit) {
    int landing = 0;
    for (int first = 0; first < 100; first++)
        landing += roll == ROLL_SINGLE ? 100 * (first < hit) : clamp_int(2 * hit - first, 0, 100);
    return landing / 10000.0;
}

static struct slow_side side_of(const struct rules *rules, const struct unit *own,
                                struct fighter foe, int distance) {
    const struct unit *other = foe.unit;
    const struct weapon *weapon = &own->weapon;
    struct slow_side side = {0};
    if (!slow_in_range(own, (struct cell){0, 0}, (struct cell){distance, 0}))
        return side;
    int t = advantage(weapon, &other->weapon);
    int might = (weapon->might + t * rules->triangle_damage) *
                (weapon->effective >> other->type & 1 ? rules->effective_multiplier : 1);
    int damage = might + own->bonus.damage - other->bonus.defense;
    if (weapon->type < WEAPON_MAGIC)
        damage += own->strength - other->defense - foe.cover.defense;
    else
        damage += own->magic - other->resistance - foe.cover.resistance -
                  rules->terrain_defense_against_magic * foe.cover.defense;
    side.fights = true;
    side.damage = damage < 0 ? 0 : damage;
    side.hit =
        clamp_int(weapon->hit + rating_of(rules, RATING_ACCURACY, own) + t * rules->triangle_hit +
                      own->bonus.hit - rating_of(rules, RATING_AVOID, other) - foe.cover.avoid -
                      other->bonus.avoid,
                  0, 100);
    side.crit = clamp_int(weapon->crit + rating_of(rules, RATING_CRIT, own) + own->bonus.crit -
                              rating_of(rules, RATING_DODGE, other) - other->bonus.dodge,
                          0, 100);
    side.doubles =
        speed_in_combat(rules, own) >= speed_in_combat(rules, other) + rules->double_threshold;
    side.strikes = (1 + side.doubles) * (1 + weapon->brave);
    side.hit_probability = chance_to_land(rules->hit_roll, side.hit);
    side.expected_damage = side.hit_probability * side.damage * side.strikes *
                           (1 + (rules->crit_multiplier - 1) * side.crit / 100.0);
    return side;
}

struct duel {
    const struct rules *rules;
    const struct unit *units[2];
    struct slow_fight *fight;
};

// Rounds 0 and 2 are the attacker's, 1 and 3 the defender's; the last two are for doubling.
static void play(const struct duel *duel, struct slow_end now, int round, int struck) {
    if (round == 4 || now.hp[0] == 0 || now.hp[1] == 0) {
        duel->fight->ends[duel->fight->count++] = now;
        return;
    }
    int own = round % 2;
    const struct slow_side *side = &duel->fight->sides[own];
    const struct unit *unit = duel->units[own];
    if (!side->fights || (round >= 2 && !side->doubles) || (struck == 0 && now.uses[own] == 0) ||
        struck == 1 + unit->weapon.brave) {
        play(duel, now, round + 1, 0);
        return;
    }
    double chances[] = {1 - side->hit_probability, side->hit_probability * (100 - side->crit) / 100,
                        side->hit_probability * side->crit / 100};
    int damages[] = {0, side->damage, side->damage * duel->rules->crit_multiplier};
    for (int roll = 0; roll < 3; roll++) {
        struct slow_end next = now;
        next.probability *= chances[roll];
        next.hp[1 - own] = max_int(0, now.hp[1 - own] - damages[roll]);
        if (unit->weapon.drain && now.uses[own] != 0)
            next.hp[own] = min_int(unit->max_hp, now.hp[own] + now.hp[1 - own] - next.hp[1 - own]);
        if (now.uses[own] > 0 && (roll > 0 || unit->weapon.type >= WEAPON_MAGIC))
            next.uses[own]--;
        if (next.probability > 0)
            play(duel, next, round, struck + 1);
    }
}

void slow_fight(const struct rules *rules, struct fighter attacker, struct fighter defender,
                int distance, struct slow_fight *fight) {
    const struct unit *a = attacker.unit;
    const struct unit *d = defender.unit;
    fight->sides[0] = side_of(rules, a, defender, distance);
    fight->sides[1] = side_of(rules, d, attacker, distance);
    fight->count = 0;
    play(&(struct duel){rules, {a, d}, fight},
         (struct slow_end){{a->hp, d->hp}, {a->weapon.uses, d->weapon.uses}, 1}, 0, 0);
}

struct fighter slow_fighter(const struct battle *battle, const struct unit *unit,
                            struct cell cell) {
    struct cover cover = battle->rules->terrain[grid_at(&battle->map, cell)].cover;
    bool sheltered = unit->type != UNIT_FLYING || battle->rules->fliers_get_cover;
    return (struct fighter){unit, sheltered ? cover : (struct cover){0, 0, cover.resistance}};
}

bool slow_in_range(const struct unit *unit, struct cell from, struct cell to) {
    int distance = abs(from.x - to.x) + abs(from.y - to.y);
    return unit->weapon.uses != 0 && unit->weapon.min_range <= distance &&
           distance <= unit->weapon.max_range;
}

bool slow_are_foes(const struct unit *a, const struct unit *b) {
    return a->hp > 0 && b->hp > 0 && (a->team == TEAM_ENEMY) + (b->team == TEAM_ENEMY) == 1;
}

// How many living foes, or friends, are exactly so far from a cell.
static int units_at(const struct battle *battle, int unit, struct cell cell, int distance,
                    bool foes) {
    int count = 0;
    for (int i = 0; i < battle->unit_count; i++)
        count += i != unit && battle->units[i].hp > 0 &&
                 slow_are_foes(&battle->units[unit], &battle->units[i]) == foes &&
                 cell_distance(battle->units[i].cell, cell) == distance;
    return count;
}

// Relaxes every step until nothing changes.
int *slow_costs(const struct battle *battle, int unit, bool friends_step_aside) {
    const struct rules *rules = battle->rules;
    const struct grid *map = &battle->map;
    const struct unit *mover = &battle->units[unit];
    int *costs = NEW_UNSET(test_work(), int, grid_area(map));
    costs[grid_index(map, mover->cell)] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int step = 0; step < grid_area(map) * 4; step++) {
            int from = step / 4;
            struct cell to = cell_step(grid_cell(map, from), step % 4);
            if (costs[from] < 0 || !grid_contains(map, to) || units_at(battle, unit, to, 0, true))
                continue;
            if (rules->zone_of_control && costs[from] > 0 &&
                units_at(battle, unit, grid_cell(map, from), 1, true))
                continue;
            if (!friends_step_aside && rules->pass_through == PASS_NONE &&
                units_at(battle, unit, to, 0, false))
                continue;
            int total = costs[from] + rules->terrain[grid_at(map, to)].cost[mover->type];
            int *cost = &costs[grid_index(map, to)];
            if (total <= mover->move && (*cost < 0 || total < *cost)) {
                *cost = total;
                changed = true;
            }
        }
    }
    for (int i = 0; i < grid_area(map) && !friends_step_aside; i++)
        if (units_at(battle, unit, grid_cell(map, i), 0, false))
            costs[i] = -1;
    return costs;
}
