#include "core/tactics/odds.h"
#include "tests/oracle/slow_tactics.h"
#include "tests/support/battles.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

static void compare_forecast(const struct fight *fight, const struct slow_side *slow,
                             enum side side, int seed) {
    const struct forecast *fast = &fight->sides[side];
    check(fast->strikes == slow->strikes && fast->doubles == slow->doubles, seed);
    check(fast->hit == slow->hit && fast->crit == slow->crit, seed);
    check(fast->damage == slow->damage, seed);
    check_close(fast->hit_chance / 1e4, slow->hit_probability, seed);
    check_close(fight_expected_damage(fight, side) / 1e6, slow->expected_damage, seed);
}

Test(fight_oracle, agrees_with_every_sequence_of_rolls) {
    static struct slow_fight slow;
    for (int seed = 0; seed < 5000; seed++, reset_test_work()) {
        struct random random = {seed};
        struct battle battle = random_battle(&random, random_rules(&random), 3, 1, 2);
        struct unit *units = battle.units;
        if (!slow_in_range(&units[0], units[0].cell, units[1].cell))
            continue;
        slow_fight(battle.rules, slow_fighter(&battle, &units[0], units[0].cell),
                   slow_fighter(&battle, &units[1], units[1].cell),
                   cell_distance(units[0].cell, units[1].cell), &slow);
        struct fight fight = fight_on_map(&battle, 0, units[0].cell, 1);
        compare_forecast(&fight, &slow.sides[0], ATTACKER, seed);
        compare_forecast(&fight, &slow.sides[1], DEFENDER, seed);

        struct odds odds = fight_odds(test_work(), &fight);
        double total = 0;
        for (int i = 0, previous = -1; i < odds.count; i++) {
            const int *hp = odds.outcomes[i].hp;
            double chance = 0;
            for (const struct slow_end *end = slow.ends; end < slow.ends + slow.count; end++)
                chance += end->hp[0] == hp[0] && end->hp[1] == hp[1] ? end->probability : 0;
            check(chance > 0 && hp[0] * 1000 + hp[1] > previous, seed);
            check_close(odds.outcomes[i].probability, chance, seed);
            previous = hp[0] * 1000 + hp[1];
            total += chance;
        }
        check_close(total, 1, seed);
    }
}
