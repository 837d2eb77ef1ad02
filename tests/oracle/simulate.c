#include "core/tactics/simulate/series.h"
#include "tests/oracle/referee.h"
#include "tests/support/battles.h"
#include "tests/support/check.h"
#include "tests/support/work.h"

// The logged HP must be an end that the fight can have. Weapons wear strike by strike.
static void replay_fight(struct battle *board, const struct logged_action *action, int seed) {
    static struct slow_fight fight;
    referee_fight(board, action->order, &fight);
    struct unit *units[SIDES] = {&board->units[action->order.unit],
                                 &board->units[action->order.target]};
    for (int i = 0; i < action->strike_count; i++) {
        struct weapon *weapon = &units[action->strikes[i].side]->weapon;
        if (weapon->uses > 0 &&
            (action->strikes[i].blow != BLOW_MISS || weapon->type >= WEAPON_MAGIC))
            weapon->uses--;
    }
    bool possible = false;
    for (const struct slow_end *end = fight.ends; end < fight.ends + fight.count; end++)
        possible |= end->probability > 0 && end->hp[0] == action->hp[0] &&
                    end->hp[1] == action->hp[1] && end->uses[0] == units[0]->weapon.uses &&
                    end->uses[1] == units[1]->weapon.uses;
    check(possible, seed);
    for (int side = 0; side < SIDES; side++)
        units[side]->hp = action->hp[side];
}

static int count_living(const struct battle *board, bool enemies) {
    int count = 0;
    for (int i = 0; i < board->unit_count; i++)
        count += board->units[i].hp > 0 && (board->units[i].team == TEAM_ENEMY) == enemies;
    return count;
}

// Plays a phase of the log, checking that it is what a client would get by asking again after each
// fight, and gives the rest.
static const struct logged_action *replay_phase(struct battle *board, struct ai_config config,
                                                enum team team, int round,
                                                const struct logged_action *action, int seed) {
    bool *waiting = NEW_ARRAY(test_work(), bool, board->unit_count);
    int left = 0;
    for (int i = 0; i < board->unit_count; i++)
        left += waiting[i] = board->units[i].hp > 0 && board->units[i].team == team;
    const struct step *step = NULL;
    for (; action && left > 0; left--) {
        battle_seat_units(test_work(), board);
        step = step ? step + 1 : turn_plan(test_work(), board, waiting, config).plan.steps;
        check(count_living(board, true) && count_living(board, false), seed);
        check(action->round == round && action->order.unit == step->order.unit, seed);
        check(cell_equal(action->order.cell, step->order.cell), seed);
        check(action->order.target == step->order.target, seed);
        referee_move(board, action->order, action->path, seed);
        waiting[action->order.unit] = false;
        if (action->order.target != NOBODY) {
            replay_fight(board, action, seed);
            step = NULL;
        }
        action = action->next;
    }
    check(left == 0 || !count_living(board, true) || !count_living(board, false), seed);
    return action;
}

Test(simulate_oracle, a_log_is_a_legal_game_played_as_a_client_would) {
    for (int seed = 0; seed < 60; seed++, reset_test_work()) {
        struct random random = {seed};
        int count = seed % 30 == 1 ? 32 : random_between(&random, 2, 8);
        struct battle battle = random_battle(&random, random_rules(&random), 8, 6, count);
        struct series series = {&battle,    {{seed / 2 % 2, 1}, {seed % 2, 1}}, seed,
                                .games = 1, .max_rounds = count > 8 ? 1 : 5,    .logged = true};
        struct tally tally = series_play(test_work(), &series);
        const struct logged_action *action = tally.first.log;
        for (int round = 1; round <= series.max_rounds; round++)
            for (enum team team = TEAM_PLAYER; team < TEAMS; team++)
                action = replay_phase(&battle, series.configs[team == TEAM_ENEMY], team, round,
                                      action, seed);
        check(!action, seed);
        check(tally.wins[TEAM_PLAYER] == (count_living(&battle, true) == 0), seed);
        check(tally.wins[TEAM_ENEMY] == (count_living(&battle, false) == 0), seed);
        for (int i = 0; i < count; i++)
            check(tally.survivals[i] == (battle.units[i].hp > 0), seed);
    }
}

static double death_in_a_round(const struct battle *battle, int victim) {
    static struct slow_fight first;
    static struct slow_fight second;
    struct unit units[SIDES];
    struct battle board = *battle;
    board.units = units;
    referee_fight(battle, (struct order){0, battle->units[0].cell, 1}, &first);
    double death = 0;
    for (const struct slow_end *end = first.ends; end < first.ends + first.count; end++) {
        for (int side = 0; side < SIDES; side++) {
            units[side] = battle->units[side];
            units[side].hp = end->hp[side];
            units[side].weapon.uses = end->uses[side];
        }
        if (!end->hp[0] || !end->hp[1] || !slow_in_range(&units[1], units[1].cell, units[0].cell)) {
            death += end->hp[victim] == 0 ? end->probability : 0;
            continue;
        }
        referee_fight(&board, (struct order){1, units[1].cell, 0}, &second);
        for (const struct slow_end *last = second.ends; last < second.ends + second.count; last++)
            death += last->hp[1 - victim] == 0 ? end->probability * last->probability : 0;
    }
    return death;
}

Test(simulate_oracle, two_rooted_units_die_as_often_as_the_exact_odds_say) {
    enum { GAMES = 2000 };
    int uncertain = 0;
    for (int seed = 0; seed < 40; seed++, reset_test_work()) {
        struct random random = {seed};
        struct battle battle = random_battle(&random, random_rules(&random), 3, 1, 2);
        battle.units[0].move = battle.units[1].move = 0;
        if (!slow_in_range(&battle.units[0], battle.units[0].cell, battle.units[1].cell))
            continue;
        struct tally tally = series_play(
            test_work(), &(struct series){&battle, .seed = seed, .games = GAMES, .max_rounds = 1});
        for (int victim = 0; victim < 2; victim++) {
            double chance = death_in_a_round(&battle, victim);
            double deviation = sqrt(fabs(GAMES * chance * (1 - chance)));
            check(fabs(tally.wins[1 - victim] - GAMES * chance) <= 4 * deviation + 0.5, seed);
            uncertain += deviation > 10;
        }
    }
    cr_assert(uncertain >= 10);
}

Test(simulate_oracle, a_game_cut_short_is_not_counted) {
    struct random random = {1};
    struct battle battle = random_battle(&random, &gba_rules, 8, 6, 8);
    struct series series = {&battle, .games = 100000, .max_rounds = 30};
    wrap_up_after(20);
    struct tally cut = series_play(test_work(), &series);
    cr_assert(cut.games > 0 && cut.games < series.games);

    test_work()->ask = NULL;
    series.games = cut.games;
    struct tally whole = series_play(test_work(), &series);
    cr_assert_arr_eq(cut.wins, whole.wins, sizeof cut.wins);
    cr_assert_arr_eq(cut.survivals, whole.survivals, 8 * sizeof(int));
}
