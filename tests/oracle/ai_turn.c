// Plans are put before a referee that knows only the slow rules.
#include "core/tactics/ai/search.h"
#include "core/tactics/ai/turn.h"
#include "tests/oracle/referee.h"
#include "tests/support/battles.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

static struct battle any_battle(struct random *random, int most_units) {
    int count = random_between(random, 2, most_units);
    int width = random_between(random, 3, 10);
    int height = count / width + random_between(random, 1, 6);
    struct battle battle = random_battle(random, random_rules(random), width, height, count);
    struct unit *odd = &battle.units[random_below(random, count)];
    switch (random_below(random, 6)) {
    case 0:
        odd->weapon.max_range = 32;
        break;
    case 1:
        odd->move = 999;
        break;
    case 2:
        odd->hp = odd->max_hp = unit_is_alive(odd) ? random_between(random, 60, 999) : 0;
        break;
    default:
        break;
    }
    return battle;
}

static bool *most_of_a_team(struct random *random, const struct battle *battle) {
    enum team team = (enum team)random_below(random, TEAMS);
    bool *waiting = NEW_ARRAY(test_work(), bool, battle->unit_count);
    for (int i = 0; i < battle->unit_count; i++)
        waiting[i] =
            battle->units[i].hp > 0 && battle->units[i].team == team && random_below(random, 8) > 0;
    return waiting;
}

static void check_odds(const struct battle *board, const struct step *step, int seed) {
    static struct slow_fight fight;
    referee_fight(board, step->order, &fight);
    double deaths[SIDES] = {0};
    for (int i = 0; i < fight.count; i++)
        for (int side = 0; side < SIDES; side++)
            deaths[side] += fight.ends[i].hp[side] == 0 ? fight.ends[i].probability : 0;
    check_close(step->kill, deaths[DEFENDER], seed);
    check_close(step->death, deaths[ATTACKER], seed);
    check_close((double)step->expected_damage / 1e6, fight.sides[ATTACKER].expected_damage, seed);
}

// The board as the plan leaves it.
static struct battle check_plan(const struct battle *battle, const bool *waiting,
                                const struct plan *plan, int seed) {
    struct battle board = battle_copy(test_work(), battle);
    int *turns = NEW_ZEROED(test_work(), int, battle->unit_count);
    for (const struct step *step = plan->steps; step < plan->steps + plan->count; step++) {
        referee_move(&board, step->order, step->path, seed);
        if (step->order.target != NOBODY)
            check_odds(&board, step, seed);
        turns[step->order.unit]++;
    }
    for (int i = 0; i < battle->unit_count; i++)
        check(turns[i] == waiting[i], seed);
    return board;
}

static bool could_strike(const struct battle *board, int foe, const int *costs, int unit) {
    for (int i = 0; i < grid_area(&board->map); i++)
        if (costs[i] >= 0 &&
            slow_in_range(&board->units[foe], grid_cell(&board->map, i), board->units[unit].cell))
            return slow_are_foes(&board->units[unit], &board->units[foe]);
    return false;
}

// A foe that the plan attacks may be left out, as sure to die.
static void check_attackers(const struct battle *board, const struct turn *turn, int seed) {
    for (int foe = 0; foe < board->unit_count; foe++) {
        if (board->units[foe].hp == 0)
            continue;
        const int *costs = slow_costs(board, foe, true);
        bool attacked = false;
        for (int i = 0; i < turn->plan.count; i++)
            attacked |= turn->plan.steps[i].order.target == foe;
        for (int i = 0; i < turn->plan.count; i++) {
            bool listed = false;
            for (int k = 0; k < turn->dangers[i].count; k++)
                listed |= turn->dangers[i].attackers[k] == foe;
            check(listed == could_strike(board, foe, costs, turn->plan.steps[i].order.unit) ||
                      (attacked && !listed),
                  seed);
        }
    }
}

Test(turn_oracle, every_plan_is_legal_and_says_true_things) {
    for (int seed = 0; seed < 400; seed++, reset_test_work()) {
        struct random random = {seed};
        struct battle battle = any_battle(&random, seed % 10 == 0 ? 60 : 14);
        const bool *waiting = most_of_a_team(&random, &battle);
        struct ai_config config = {seed % 4 == 3 ? POLICY_CLASSIC : POLICY_SEARCH,
                                   1 + seed % 7 / 6};
        struct turn turn = turn_plan(test_work(), &battle, waiting, config);
        check(turn.complete, seed);
        struct battle board = check_plan(&battle, waiting, &turn.plan, seed);
        check_attackers(&board, &turn, seed);
    }
}

Test(turn_oracle, a_plan_cut_short_at_any_point_is_legal) {
    int unexplained = 0;
    int explained = 0;
    for (int seed = 0; seed < 60; seed++, reset_test_work()) {
        struct random random = {seed};
        struct battle battle = any_battle(&random, 50);
        const bool *waiting = most_of_a_team(&random, &battle);
        wrap_up_after(seed);
        struct turn turn =
            turn_plan(test_work(), &battle, waiting, (struct ai_config){POLICY_SEARCH, 10});
        check_plan(&battle, waiting, &turn.plan, seed);
        unexplained += !turn.dangers;
        explained += turn.dangers && !turn.complete;
    }
    cr_assert(unexplained > 0 && explained > 0);
}

Test(turn_oracle, one_units_actions_are_all_that_are_legal_with_the_best_as_its_turn) {
    for (int seed = 0; seed < 200; seed++, reset_test_work()) {
        struct random random = {seed};
        struct battle battle = any_battle(&random, 12);
        struct action_list list = search_actions(test_work(), &battle, 0, 1000);
        const int *costs = slow_costs(&battle, 0, false);
        int legal = 0;
        for (int i = 0; i < grid_area(&battle.map); i++) {
            legal += costs[i] >= 0;
            for (int foe = 0; costs[i] >= 0 && foe < battle.unit_count; foe++)
                legal += slow_are_foes(&battle.units[0], &battle.units[foe]) &&
                         slow_in_range(&battle.units[0], grid_cell(&battle.map, i),
                                       battle.units[foe].cell);
        }
        check(list.count == legal, seed);
        for (int i = 0; i < list.count; i++) {
            check(costs[grid_index(&battle.map, list.actions[i].cell)] >= 0, seed);
            check(i == 0 || list.actions[i].score <= list.actions[i - 1].score, seed);
        }

        bool *waiting = NEW_ZEROED(test_work(), bool, battle.unit_count);
        waiting[0] = true;
        struct order order =
            turn_plan(test_work(), &battle, waiting, (struct ai_config){POLICY_SEARCH, 1})
                .plan.steps[0]
                .order;
        check(cell_equal(order.cell, list.actions[0].cell), seed);
        check(order.target == list.actions[0].target, seed);
    }
}
