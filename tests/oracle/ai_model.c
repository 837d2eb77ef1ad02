// The search's quick model of fights and paths, against the slow rules.
#include "core/tactics/ai/approach.h"
#include "core/tactics/ai/health.h"
#include "core/tactics/ai/occupancy.h"
#include "tests/oracle/slow_tactics.h"
#include "tests/support/battles.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

Test(model_oracle, one_fight_without_drain_has_the_exact_spread_of_hp) {
    static struct slow_fight fight;
    for (int seed = 0; seed < 3000; seed++, reset_test_work()) {
        struct random random = {seed};
        const struct rules *rules = random_rules(&random);
        struct unit units[SIDES] = {random_unit(&random), random_unit(&random)};
        if (!unit_is_armed(&units[ATTACKER]))
            continue;
        struct fighter fighters[SIDES];
        struct health healths[SIDES];
        for (int side = 0; side < SIDES; side++) {
            units[side].weapon.drain = false;
            fighters[side] = (struct fighter){&units[side], {seed % 3, seed % 5 * 10, seed % 2}};
            health_start(&healths[side], units[side].hp);
        }
        int distance = units[ATTACKER].weapon.max_range;
        slow_fight(rules, fighters[ATTACKER], fighters[DEFENDER], distance, &fight);
        struct damage_distribution attack =
            volley_prepare(rules, &units[ATTACKER], fighters[DEFENDER]);
        struct damage_distribution counter;
        if (fight.sides[DEFENDER].fights)
            counter = volley_prepare(rules, &units[DEFENDER], fighters[ATTACKER]);
        health_fight(&healths[ATTACKER], &attack, &healths[DEFENDER],
                     fight.sides[DEFENDER].fights ? &counter : NULL);
        for (int side = 0; side < SIDES; side++) {
            for (int hp = 0; hp <= units[side].hp; hp++) {
                double above = 0;
                for (int i = 0; i < fight.count; i++)
                    above += fight.ends[i].hp[side] > hp ? fight.ends[i].probability : 0;
                check(fabs(healths[side].above[hp] - above) < 1e-5, seed);
            }
        }
    }
}

Test(model_oracle, a_journey_arrives_just_where_the_unit_may_stop) {
    for (int seed = 0; seed < 1000; seed++, reset_test_work()) {
        struct random random = {seed};
        struct battle battle = random_battle(&random, random_rules(&random), 8, 7, 2 + seed % 20);
        struct unit *unit = &battle.units[0];
        unit->move = seed % 14;
        const int *costs = slow_costs(&battle, 0, false);
        struct occupancy occupancy = occupancy_create(test_work(), &battle, unit->team);
        struct reach reach = occupancy_reach(&occupancy, unit->type, unit->move, unit->cell);
        struct journey journey = {&reach, OURS, unit->type, unit->move};
        occupancy_lift(&occupancy, unit->cell);
        for (int i = 0; i < grid_area(&battle.map); i++) {
            struct cell cell = grid_cell(&battle.map, i);
            bool arrives = reach_can_stop(&reach, cell) && occupancy_is_free(&occupancy, cell) &&
                           occupancy_can_arrive(&occupancy, &journey, cell);
            check(arrives == (costs[i] >= 0), seed);
        }
    }
}

Test(model_oracle, progress_toward_a_lone_foe_is_the_fall_in_the_cost_of_walking_up_to_it) {
    for (int seed = 0; seed < 300; seed++, reset_test_work()) {
        struct random random = {seed};
        struct battle battle = random_battle(&random, &classic_rules, 9, 7, 2);
        struct unit *unit = &battle.units[0];
        const int64_t *costs = approach_costs(test_work(), &battle, TEAM_PLAYER, unit->type);
        unit->move = 999;
        const int *walks = slow_costs(&battle, 0, false);
        int walk = unit->move;
        int64_t handicap = INT64_MAX;
        for (int i = 0; i < grid_area(&battle.map); i++) {
            if (cell_distance(grid_cell(&battle.map, i), battle.units[1].cell) == 1) {
                handicap = costs[i];
                walk = walks[i] >= 0 ? min_int(walk, walks[i]) : walk;
            }
        }
        int64_t cost = costs[grid_index(&battle.map, unit->cell)] - handicap;
        check(walk < unit->move ? cost == walk : cost >= CANNOT_ENTER, seed);
    }
}
