#include "api/tactics/balance/check.h"

#include "api/json/parse.h"
#include "api/tactics/balance/board.h"
#include "api/tactics/balance/expect.h"
#include "api/tactics/balance/variant.h"
#include "api/tactics/players.h"
#include "api/tactics/simulate/report.h"
#include "api/tactics/simulate/run.h"

enum { SEARCH_COST = 5 }; // it plays this many times fewer games, being slow

static const enum policy people[] = {POLICY_NOVICE, POLICY_CAREFUL, POLICY_SEARCH};

struct check {
    struct call call;
    int fewest_games;
    const struct simulation *level;
    struct expectations expectations;
    int team;
    struct simulation *played[POLICIES];
    enum policy in_hand;
};

static bool is_in_doubt(void *context, const struct game_result *results) {
    (void)results;
    const struct check *check = context;
    const struct tally *tally = &check->played[check->in_hand]->tally;
    int fewest = check->fewest_games / (check->in_hand == POLICY_SEARCH ? SEARCH_COST : 1);
    if (!is_time_to_look(tally->games, fewest))
        return true;
    for (int i = 0; i < check->expectations.count; i++) {
        const struct expectation *each = &check->expectations.items[i];
        if (each->policy == check->in_hand &&
            !is_clear(estimate_for(each, tally, check->team), each->bounds))
            return true;
    }
    return false;
}

static void play_as(struct check *check, enum policy policy) {
    struct call *call = &check->call;
    if (check->played[policy])
        return;
    struct simulation *simulation = NEW_ARRAY(&call->work, struct simulation, 1);
    *simulation = *check->level;
    simulation->series.configs[check->team].policy = check->in_hand = policy;
    simulation->games = MOST_GAMES_TO_JUDGE;
    simulation->logged = simulation->each_game = false;
    check->played[policy] = simulation;
    run_simulations(call, &simulation, 1, is_in_doubt, check);
    if (simulation->status != WORK_DONE)
        work_abort(&call->work, simulation->status);
    begin_object(&call->out, policy_names[policy]);
    write_report(call, simulation);
    end_object(&call->out);
}

static bool write_verdict(struct check *check, const struct expectation *expectation) {
    struct writer *out = &check->call.out;
    const struct tally *tally = &check->played[expectation->policy]->tally;
    struct estimate estimate = estimate_for(expectation, tally, check->team);
    bool holds = is_within(estimate, expectation->bounds);
    begin_object(out, NULL);
    write_string(out, "policy", policy_names[expectation->policy]);
    write_string(out, "measure", expectation->name);
    begin_array(out, "between");
    write_real(out, NULL, expectation->bounds.low);
    write_real(out, NULL, expectation->bounds.high);
    end_array(out);
    write_int(out, "games", tally->games);
    if (estimate.exists) {
        write_real(out, "value", estimate.value);
        write_real(out, "low", estimate.interval.low);
        write_real(out, "high", estimate.interval.high);
    }
    write_bool(out, "clear", is_clear(estimate, expectation->bounds));
    write_bool(out, "holds", holds);
    end_object(out);
    return holds;
}

static void read_level(struct check *check) {
    struct call *call = &check->call;
    struct object body = open_object(root_value(call, parse_json(call, call->request->body)));
    check->level = read_simulation(&body, USUAL_GAMES);
    check->expectations = read_expectations(member(&body.value, "expect"), &check->level->roster);
    close_object(&body);
    check_reachable(&body.value, check->level);
    check->team = main_team(&check->level->roster);
}

static void judge(void *context) {
    struct check *check = context;
    struct writer *out = &check->call.out;
    read_level(check);
    const struct roster *roster = &check->level->roster;
    begin_object(out, NULL);
    write_string(out, "team", roster->level->teams.names[check->team]);
    write_string(out, "side", roster->level->sides.names[roster->battle.level->sides[check->team]]);
    begin_object(out, "players");
    for (int i = 0; i < COUNT_OF(people); i++)
        play_as(check, people[i]);
    for (int i = 0; i < check->expectations.count; i++)
        play_as(check, check->expectations.items[i].policy);
    end_object(out);
    bool holds = true;
    begin_array(out, "expect");
    for (int i = 0; i < check->expectations.count; i++)
        holds &= write_verdict(check, &check->expectations.items[i]);
    end_array(out);
    write_bool(out, "holds", holds);
    write_board(out, roster, check->team);
    end_object(out);
}

struct reply api_check(const struct request *request, int fewest_games) {
    struct check check = {.fewest_games = fewest_games};
    struct problem problem;
    call_begin(&check.call, request, &problem);
    return call_end(&check.call, call_run(&check.call, judge, &check));
}
