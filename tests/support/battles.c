#include "tests/support/battles.h"

#include "tests/support/work.h"

static bool one_in(struct random *random, int chances) {
    return random_below(random, chances) == 0;
}

const struct rules *random_rules(struct random *random) {
    struct rules *rules = NEW_ARRAY(test_work(), struct rules, 1);
    *rules = one_in(random, 2) ? classic_rules : gba_rules;
    if (one_in(random, 2))
        return rules;
    rules->attack_speed = (enum attack_speed_rule)random_below(random, ATTACK_SPEED_RULES);
    for (int rating = 0; rating < RATINGS; rating++)
        for (int stat = 0; stat < RATED_STATS; stat++)
            if (one_in(random, 4))
                rules->weights[rating][stat] = random_below(random, 200);
    rules->terrain_defense_against_magic = one_in(random, 2);
    rules->fliers_get_cover = one_in(random, 2);
    rules->zone_of_control = one_in(random, 2);
    rules->triangle_damage = random_below(random, 4);
    rules->triangle_hit = random_below(random, 20);
    rules->hit_roll = (enum hit_roll)random_below(random, HIT_ROLLS);
    rules->pass_through = (enum pass_through)random_below(random, PASS_THROUGH_RULES);
    rules->double_threshold = random_between(random, 1, 6);
    rules->crit_multiplier = random_between(random, 1, 4);
    rules->effective_multiplier = random_between(random, 1, 3);
    return rules;
}

static struct weapon random_weapon(struct random *random) {
    struct weapon weapon = {.type = (enum weapon_type)random_below(random, WEAPON_TYPES)};
    weapon.might = random_between(random, 0, 9);
    weapon.hit = random_between(random, 50, 110);
    weapon.crit = one_in(random, 2) ? random_below(random, 40) : 0;
    weapon.weight = random_below(random, 12);
    weapon.min_range = one_in(random, 4) ? 2 : 1;
    weapon.max_range = weapon.min_range + one_in(random, 3);
    weapon.uses = one_in(random, 3) ? random_between(random, 1, 4) : UNLIMITED_USES;
    weapon.brave = one_in(random, 6);
    weapon.reaver = one_in(random, 6);
    weapon.drain = one_in(random, 6);
    weapon.effective = one_in(random, 6) ? (unsigned)random_below(random, 1 << UNIT_TYPES) : 0;
    return weapon;
}

struct unit random_unit(struct random *random) {
    struct unit unit = {.type = (enum unit_type)random_below(random, UNIT_TYPES)};
    unit.move = random_below(random, 6);
    unit.max_hp = random_between(random, 5, 30);
    unit.hp = one_in(random, 2) ? unit.max_hp : random_between(random, 1, unit.max_hp);
    int *stats[] = {&unit.strength, &unit.magic, &unit.skill, &unit.speed, &unit.constitution};
    for (int i = 0; i < COUNT_OF(stats); i++)
        *stats[i] = random_below(random, 13);
    unit.luck = random_below(random, 9);
    unit.defense = random_below(random, 8);
    unit.resistance = random_below(random, 8);
    unit.weapon = random_weapon(random);
    if (one_in(random, 10))
        unit.weapon.uses = 0;
    int *bonuses[] = {&unit.bonus.hit,     &unit.bonus.avoid, &unit.bonus.damage,
                      &unit.bonus.defense, &unit.bonus.crit,  &unit.bonus.dodge};
    for (int i = 0; i < COUNT_OF(bonuses); i++)
        *bonuses[i] = one_in(random, 6) ? random_between(random, -3, 5) : 0;
    return unit;
}

struct battle random_battle(struct random *random, const struct rules *rules, int width, int height,
                            int unit_count) {
    struct work *work = test_work();
    struct battle battle = {.rules = rules,
                            .map = {width, height, NEW_ARRAY(work, uint16_t, width * height)},
                            .units = NEW_ARRAY(work, struct unit, unit_count)};
    for (int i = 0; i < width * height; i++)
        battle.map.values[i] =
            (uint16_t)(one_in(random, 2) ? PLAIN : random_below(random, rules->terrain_count));
    battle_seat_units(work, &battle);
    for (int i = 0; i < unit_count; i++) {
        struct unit *unit = &battle.units[battle.unit_count++];
        *unit = random_unit(random);
        unit->team = i < 2               ? (enum team)i
                     : one_in(random, 2) ? TEAM_ENEMY
                     : one_in(random, 3) ? TEAM_ALLY
                                         : TEAM_PLAYER;
        do {
            unit->cell = grid_cell(&battle.map, random_below(random, width * height));
        } while (battle_occupant(&battle, unit->cell) != NOBODY);
        if (i >= 2 && one_in(random, 12))
            unit->hp = 0;
        else
            battle.occupants[grid_index(&battle.map, unit->cell)] = (int16_t)i;
    }
    return battle;
}
