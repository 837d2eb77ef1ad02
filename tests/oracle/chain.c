#include <string.h>

#include "core/tactics/chain/chain.h"
#include "tests/oracle/slow_tactics.h"
#include "tests/support/battles.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

enum { HP = 31, USES = 6, MOST_LINKS = 5, MOST_ORDERS = 120 };

struct played {
    int order[MOST_LINKS];
    double hp[HP], deaths[MOST_LINKS];
    double costs[3]; // minus the kill chance, the deaths and the HP lost: less is better
};

static void play_order(const struct chain_question *question, struct played *played) {
    static struct slow_fight fight;
    struct unit defender = *question->defender.unit;
    double now[HP][USES] = {0};
    now[defender.hp][defender.weapon.uses + 1] = 1;
    for (int turn = 0; turn < question->link_count; turn++) {
        const struct chain_link *link = &question->links[played->order[turn]];
        double next[HP][USES] = {0};
        for (int state = 0; state < HP * USES; state++) {
            double chance = now[state / USES][state % USES];
            if (chance == 0)
                continue;
            defender.hp = state / USES;
            defender.weapon.uses = state % USES - 1;
            slow_fight(question->rules, link->attacker,
                       (struct fighter){&defender, question->defender.cover}, link->distance,
                       &fight);
            for (const struct slow_end *end = fight.ends; end < fight.ends + fight.count; end++) {
                double both = chance * end->probability;
                next[end->hp[1]][end->uses[1] + 1] += both;
                played->deaths[played->order[turn]] += end->hp[0] == 0 ? both : 0;
                played->costs[1] += end->hp[0] == 0 ? both : 0;
                played->costs[2] += (link->attacker.unit->hp - end->hp[0]) * both;
            }
        }
        memcpy(now, next, sizeof now);
    }
    for (int state = 0; state < HP * USES; state++)
        played->hp[state / USES] += now[state / USES][state % USES];
    played->costs[0] = -played->hp[0];
}

// In order of lowest indices.
static int play_all_orders(const struct chain_question *question, struct played *all, int count,
                           struct played so_far, int turn, unsigned used) {
    if (turn == question->link_count) {
        play_order(question, &so_far);
        all[count++] = so_far;
    }
    for (int next = 0; turn < question->link_count && next < question->link_count; next++) {
        so_far.order[turn] = next;
        if (!(used >> next & 1))
            count = play_all_orders(question, all, count, so_far, turn + 1, used | 1U << next);
    }
    return count;
}

static void keep_cheapest(struct played *all, int count) {
    for (int cost = 0; cost < 3; cost++) {
        double least = INFINITY;
        for (int i = 0; i < count; i++)
            least = fmin(least, all[i].costs[cost]);
        int kept = 0;
        for (int i = 0; i < count; i++)
            if (all[i].costs[cost] <= least + 1e-9)
                all[kept++] = all[i];
        count = kept;
    }
}

Test(chain_oracle, agrees_with_playing_every_order) {
    static struct played all[MOST_ORDERS];
    for (int seed = 0; seed < 300; seed++, reset_test_work()) {
        struct random random = {seed};
        struct battle battle = random_battle(&random, random_rules(&random), 4, 4, MOST_LINKS + 1);
        struct chain_link links[MOST_LINKS];
        for (int i = 0; i < MOST_LINKS; i++) {
            struct unit *unit = &battle.units[i + 1];
            unit->hp = max_int(unit->hp, 1);
            unit->weapon.uses = unit->weapon.uses == 0 ? 1 : unit->weapon.uses;
            links[i] = (struct chain_link){slow_fighter(&battle, unit, unit->cell),
                                           unit->weapon.min_range};
        }
        struct chain_question question = {
            battle.rules, slow_fighter(&battle, &battle.units[0], battle.units[0].cell), links,
            random_between(&random, 1, MOST_LINKS), seed % 4 != 0};
        int count = play_all_orders(&question, all, 0, (struct played){0}, 0, 0);
        if (question.best_order)
            keep_cheapest(all, count);

        struct chain_answer answer = chain_solve(test_work(), &question);
        for (int i = 0; i < question.link_count; i++) {
            check(answer.order[i] == all[0].order[i], seed);
            check_close(answer.deaths[i], all[0].deaths[i], seed);
        }
        for (int hp = 0; hp <= battle.units[0].max_hp; hp++)
            check_close(answer.defender_hp[hp], all[0].hp[hp], seed);
    }
}
