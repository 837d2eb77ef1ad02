#include "core/tactics/ai/classic.h"
#include "tests/oracle/slow_tactics.h"
#include "tests/support/battles.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

struct choice {
    double score;
    int cost, cell, target;
};

static double attack_score(const struct battle *battle, struct cell cell, int target) {
    static struct slow_fight fight;
    const struct unit *unit = &battle->units[0];
    const struct unit *foe = &battle->units[target];
    struct fighter own = slow_fighter(battle, unit, cell);
    slow_fight(battle->rules, own, slow_fighter(battle, foe, foe->cell),
               cell_distance(cell, foe->cell), &fight);
    double dealt = fight.sides[0].expected_damage;
    double taken = fight.sides[1].expected_damage;
    double score = 1000 * (dealt > foe->hp - 1e-8) + 10 * dealt + 0.5 * fight.sides[0].hit -
                   8 * taken - 500 * (taken > unit->hp - 1e-8) + 15 * own.cover.defense +
                   0.3 * own.cover.avoid - (unit->hp * 100 < unit->max_hp * 30 ? 5 * dealt : 0);
    for (const struct unit *other = battle->units; other < battle->units + battle->unit_count;
         other++)
        if (other != foe && slow_are_foes(unit, other) && other->weapon.uses != 0 &&
            cell_distance(other->cell, cell) <= other->move + other->weapon.max_range)
            score -= 20;
    return score;
}

static double wait_score(const struct battle *battle, struct cell cell) {
    const struct unit *unit = &battle->units[0];
    struct cover cover = slow_fighter(battle, unit, cell).cover;
    for (int distance = 1;; distance++)
        for (const struct unit *foe = battle->units; foe < battle->units + battle->unit_count;
             foe++)
            if (slow_are_foes(unit, foe) && cell_distance(unit->cell, foe->cell) == distance)
                return 10 * cover.defense + 0.2 * cover.avoid +
                       max_int(0, 30 - cell_distance(cell, foe->cell));
}

static int compare_choices(const void *first, const void *second) {
    const struct choice *a = first;
    const struct choice *b = second;
    if (fabs(a->score - b->score) > 1e-7)
        return a->score > b->score ? -1 : 1;
    return (a->cost - b->cost) * 100000 + (a->cell - b->cell) * 100 + (a->target - b->target);
}

Test(classic_oracle, ranks_as_scoring_every_action_does) {
    for (int seed = 0; seed < 1000; seed++, reset_test_work()) {
        struct random random = {seed};
        struct battle battle = random_battle(&random, random_rules(&random), 9, 7, 7);
        const int *costs = slow_costs(&battle, 0, false);
        struct choice choices[9 * 7 * 7];
        int count = 0;
        for (int i = 0; i < grid_area(&battle.map); i++) {
            struct cell cell = grid_cell(&battle.map, i);
            int before = count;
            for (int k = 0; k < battle.unit_count && costs[i] >= 0; k++)
                if (slow_are_foes(&battle.units[0], &battle.units[k]) &&
                    slow_in_range(&battle.units[0], cell, battle.units[k].cell))
                    choices[count++] =
                        (struct choice){attack_score(&battle, cell, k), costs[i], i, k};
            if (costs[i] >= 0 && count == before)
                choices[count++] = (struct choice){wait_score(&battle, cell), costs[i], i, NOBODY};
        }
        qsort(choices, count, sizeof *choices, compare_choices);

        int top = random_between(&random, 1, 30);
        struct action_list list = classic_actions(test_work(), &battle, 0, top);
        check(list.count == min_int(top, count), seed);
        for (int i = 0; i < list.count; i++) {
            check(grid_index(&battle.map, list.actions[i].cell) == choices[i].cell, seed);
            check(list.actions[i].target == choices[i].target, seed);
            check(list.actions[i].score == llround(choices[i].score * 1e6), seed);
        }
    }
}
