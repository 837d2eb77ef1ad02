#include "core/base/table.h"
#include "core/tactics/threat/map.h"
#include "tests/oracle/slow_tactics.h"
#include "tests/support/battles.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

enum { MOST_UNITS = 10 };

// Maps here have at most 64 cells, so a set of them is a word.
struct tile_game {
    struct battle battle;
    uint64_t posts[MOST_UNITS];
    struct table known; // only remembers; it prunes nothing
};

static double best_play(struct tile_game *game, uint64_t gone, uint64_t held, int hp, int uses) {
    const struct battle *battle = &game->battle;
    uint64_t key[] = {gone, held, (uint64_t)hp * 1000 + uses + 1};
    const double *known = hp == 0 ? &(double){1} : table_pointer(&game->known, key);
    if (known)
        return *known;
    struct unit unit = battle->units[0];
    unit.hp = hp;
    unit.weapon.uses = uses;
    double *best = NEW_ZEROED(test_work(), double, 1);
    for (int foe = 1; foe < battle->unit_count; foe++) {
        for (uint64_t free = gone >> foe & 1 ? 0 : game->posts[foe] & ~held; free;
             free &= free - 1) {
            struct cell cell = grid_cell(&battle->map, __builtin_ctzll(free));
            struct slow_fight fight;
            slow_fight(battle->rules, slow_fighter(battle, &battle->units[foe], cell),
                       slow_fighter(battle, &unit, unit.cell), cell_distance(cell, unit.cell),
                       &fight);
            double chance = 0;
            for (const struct slow_end *end = fight.ends; end < fight.ends + fight.count; end++)
                chance += end->probability * best_play(game, gone | 1U << foe,
                                                       end->hp[0] ? held | (free & -free) : held,
                                                       end->hp[1], end->uses[1]);
            *best = fmax(*best, chance);
        }
    }
    table_add_pointer(&game->known, key, best);
    return *best;
}

// The cells from which each foe can strike a target.
static void find_posts(const struct battle *battle, struct cell target, uint64_t *posts) {
    for (int foe = 0; foe < battle->unit_count; foe++) {
        posts[foe] = 0;
        if (!slow_are_foes(&battle->units[0], &battle->units[foe]))
            continue;
        const int *costs = slow_costs(battle, foe, true);
        for (int i = 0; i < grid_area(&battle->map); i++)
            if (costs[i] >= 0 &&
                slow_in_range(&battle->units[foe], grid_cell(&battle->map, i), target))
                posts[foe] |= UINT64_C(1) << i;
    }
}

static void check_foes(struct foe_list foes, const uint64_t *posts, int unit_count, int seed) {
    int count = 0;
    for (int foe = 0; foe < unit_count; foe++)
        if (posts[foe])
            check(count < foes.count && foes.units[count++] == foe, seed);
    check(count == foes.count, seed);
}

static void compare_with_plain_recursion(struct battle battle, int seed) {
    struct threat_map map = threat_map(test_work(), &battle, 0);
    const int *costs = slow_costs(&battle, 0, false);
    struct tile_game game = {.battle = battle_copy(test_work(), &battle)};
    int count = 0;
    for (int i = 0; i < grid_area(&battle.map); i++) {
        if (costs[i] < 0)
            continue;
        struct unit *unit = &game.battle.units[0];
        unit->cell = grid_cell(&battle.map, i);
        check(count < map.count && cell_equal(map.tiles[count].cell, unit->cell), seed);
        const struct threat_tile *tile = &map.tiles[count++];
        find_posts(&game.battle, unit->cell, game.posts);
        check_foes(tile->attackers, game.posts, battle.unit_count, seed);
        table_reset(&game.known, test_work(), 3, 1, 0);
        check(tile->death->exact, seed);
        check_close(tile->death->probability, best_play(&game, 0, 0, unit->hp, unit->weapon.uses),
                    seed);
    }
    check(count == map.count, seed);
}

// Foes that outnumber the cells, hurt enough to die, and sometimes alike.
static struct battle crowded_battle(int seed, int unit_count) {
    struct random random = {seed};
    int width = random_between(&random, 4, 6);
    int height = random_between(&random, 3, 4);
    struct battle battle = random_battle(&random, random_rules(&random), width, height, unit_count);
    battle.units[0].move = 1;
    battle.units[0].max_hp = 40;
    battle.units[0].hp = random_between(&random, 15, 40);
    for (int i = 1; i < unit_count; i++) {
        struct unit *unit = &battle.units[i];
        struct cell cell = unit->cell;
        if (i > 1 && unit->hp > 0 && unit[-1].hp > 0 && random_below(&random, 5) == 0)
            *unit = unit[-1];
        else
            unit->hp = (unit->hp + 1) / 2;
        unit->cell = cell;
        unit->team = i == 2 && seed % 3 == 0 ? TEAM_ALLY : TEAM_ENEMY;
        unit->move = random_between(&random, 2, 6);
        unit->weapon.brave &= i == 1;
    }
    return battle;
}

Test(threat_oracle, agrees_with_plain_recursion_over_the_foes_choices) {
    for (int seed = 0; seed < 600; seed++, reset_test_work())
        compare_with_plain_recursion(crowded_battle(seed, 3 + seed % 4), seed);
}

Test(threat_oracle, the_danger_zone_is_every_cell_in_some_foes_range) {
    for (int seed = 0; seed < 100; seed++, reset_test_work()) {
        struct random random = {seed};
        struct battle battle = random_battle(&random, random_rules(&random), 8, 6, 7);
        struct zones zones = danger_zones(test_work(), &battle, 0);
        for (int i = 0; i < grid_area(&battle.map); i++) {
            uint64_t posts[MOST_UNITS];
            find_posts(&battle, grid_cell(&battle.map, i), posts);
            check_foes(zone_at(zones, i), posts, battle.unit_count, seed);
        }
    }
}

static double death_at(struct threat_map map, struct cell cell) {
    for (int i = 0; i < map.count; i++)
        if (cell_equal(map.tiles[i].cell, cell))
            return map.tiles[i].death->probability;
    return NAN;
}

Test(threat_properties, mirroring_the_map_mirrors_the_answer) {
    for (int seed = 0; seed < 60; seed++, reset_test_work()) {
        struct battle battle = crowded_battle(seed, 8);
        struct battle mirror = battle_copy(test_work(), &battle);
        int last = battle.map.width - 1;
        mirror.map.values = NEW_ARRAY(test_work(), uint16_t, grid_area(&battle.map));
        for (int i = 0; i < grid_area(&battle.map); i++)
            mirror.map.values[i] = battle.map.values[i + last - 2 * (i % battle.map.width)];
        for (int i = 0; i < battle.unit_count; i++)
            mirror.units[i].cell.x = last - battle.units[i].cell.x;
        battle_seat_units(test_work(), &mirror);
        struct threat_map map = threat_map(test_work(), &battle, 0);
        struct threat_map mirrored = threat_map(test_work(), &mirror, 0);
        for (const struct threat_tile *tile = map.tiles; tile < map.tiles + map.count; tile++)
            check_close(death_at(mirrored, (struct cell){last - tile->cell.x, tile->cell.y}),
                        tile->death->probability, seed);
    }
}

Test(threat_properties, an_extra_foe_never_lowers_the_chance_of_death) {
    for (int seed = 0; seed < 60; seed++, reset_test_work()) {
        struct battle battle = crowded_battle(seed, 8);
        struct threat_map with = threat_map(test_work(), &battle, 0);
        battle.unit_count--;
        battle_seat_units(test_work(), &battle);
        struct threat_map without = threat_map(test_work(), &battle, 0);
        for (const struct threat_tile *tile = with.tiles; tile < with.tiles + with.count; tile++)
            check(tile->death->probability >= death_at(without, tile->cell) - 1e-12, seed);
    }
}

Test(threat_properties, a_bound_is_never_below_the_exact_value) {
    int bounds = 0;
    for (int seed = 0; seed < 200; seed++, reset_test_work()) {
        struct battle battle = crowded_battle(seed, 7);
        struct threat_map exact = threat_map(test_work(), &battle, 0);
        wrap_up_after(seed % 3);
        struct threat_map hurried = threat_map(test_work(), &battle, 0);
        for (int i = 0; i < exact.count; i++) {
            const struct chance *death = hurried.tiles[i].death;
            check(death->probability >= exact.tiles[i].death->probability - 1e-12, seed);
            check(hurried.tiles[i].attackers.count == exact.tiles[i].attackers.count, seed);
            if (death->exact)
                check_close(death->probability, exact.tiles[i].death->probability, seed);
            bounds += !death->exact;
        }
    }
    cr_assert_gt(bounds, 100);
}
