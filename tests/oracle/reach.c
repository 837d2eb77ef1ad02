#include "core/tactics/range.h"
#include "tests/oracle/slow_tactics.h"
#include "tests/support/battles.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

static void check_path(const struct battle *battle, const struct reach *reach, struct cell end,
                       int seed) {
    const struct unit *unit = &battle->units[0];
    struct cell_list path = reach_path(test_work(), reach, end);
    check(cell_equal(path.cells[0], unit->cell) && cell_equal(path.cells[path.count - 1], end),
          seed);
    int cost = 0;
    for (int i = 1; i < path.count; i++) {
        check(cell_distance(path.cells[i - 1], path.cells[i]) == 1, seed);
        cost += battle->rules->terrain[grid_at(&battle->map, path.cells[i])].cost[unit->type];
        for (int k = 1; k < battle->unit_count; k++) {
            bool held_up = battle->rules->zone_of_control && i < path.count - 1;
            if (slow_are_foes(unit, &battle->units[k]))
                check(cell_distance(battle->units[k].cell, path.cells[i]) > held_up, seed);
        }
    }
    check(cost == reach_cost(reach, end), seed);
}

static void check_ranges(const struct battle *battle, const struct reach *reach, const int *costs,
                         int seed) {
    const struct grid *map = &battle->map;
    struct cell_list covered = range_cells(test_work(), map, &battle->units[0], reach);
    int listed = 0;
    for (int target = 0; target < grid_area(map); target++) {
        struct cell cell = grid_cell(map, target);
        struct cell_list posts = attack_origins(test_work(), &battle->units[0], reach, cell);
        int count = 0;
        for (int i = 0; i < grid_area(map); i++)
            if (costs[i] >= 0 && slow_in_range(&battle->units[0], grid_cell(map, i), cell))
                check(count < posts.count && cell_equal(posts.cells[count++], grid_cell(map, i)),
                      seed);
        check(count == posts.count, seed);
        if (count > 0)
            check(listed < covered.count && cell_equal(covered.cells[listed++], cell), seed);
    }
    check(listed == covered.count, seed);
}

Test(reach_oracle, agrees_with_relaxing_every_step) {
    for (int seed = 0; seed < 1500; seed++, reset_test_work()) {
        struct random random = {seed};
        int width = random_between(&random, 3, 12);
        int height = random_between(&random, 3, 9);
        struct battle battle = random_battle(&random, random_rules(&random), width, height, 7);
        struct weapon *weapon = &battle.units[0].weapon;
        battle.units[0].move = random_below(&random, 12);
        weapon->min_range = random_between(&random, 1, 4);
        weapon->max_range = random_between(&random, weapon->min_range, 5);

        bool alone = seed % 3 == 0;
        const int *costs = slow_costs(&battle, 0, alone);
        struct reach reach =
            reach_find(test_work(), &battle, 0, alone ? WITHOUT_FRIENDS : AMONG_FRIENDS);
        struct cell_list stops = reach_stops(test_work(), &reach);
        int count = 0;
        for (int i = 0; i < width * height; i++) {
            struct cell cell = grid_cell(&battle.map, i);
            if (costs[i] < 0)
                continue;
            check(count < stops.count && cell_equal(stops.cells[count++], cell), seed);
            check(reach_cost(&reach, cell) == costs[i], seed);
            check_path(&battle, &reach, cell, seed);
        }
        check(count == stops.count, seed);
        check_ranges(&battle, &reach, costs, seed);
    }
}
