#include "api/tactics/balance/expect.h"

#include <strings.h>

#include "api/tactics/players.h"

enum { MAX_EXPECTATIONS = 256 };

static void read_measure(struct value value, const struct roster *roster,
                         struct expectation *expectation) {
    static const char *const names[] = {"wins", "clean_wins", "rounds", "trigger:NAME"};
    const size_t prefix = strlen("trigger:");
    const char *name = expectation->name = read_string(value);
    if (strncasecmp(name, names[MEASURE_TRIGGER], prefix) != 0) {
        expectation->measure = (enum measure)read_choice(value, names, COUNT_OF(names));
        expectation->name = names[expectation->measure];
        return;
    }
    expectation->measure = MEASURE_TRIGGER;
    expectation->trigger = find_name(&roster->triggers, name + prefix);
    if (expectation->trigger < 0)
        refuse_at(value, INVALID_REQUEST, "%s",
                  unknown_name(&value.call->work, &roster->triggers, name + prefix));
}

static struct interval read_bounds(struct value value, enum measure measure) {
    double ends[2];
    if (read_array(value, 0, INT32_MAX) != COUNT_OF(ends))
        refuse_at(value, INVALID_REQUEST, "\"between\" has two numbers: the least and the most.");
    for (int i = 0; i < COUNT_OF(ends); i++) {
        require(item(&value, i));
        ends[i] = read_real_or(item(&value, i), 0, measure == MEASURE_ROUNDS ? MAX_ROUNDS : 1, 0);
    }
    if (ends[0] > ends[1])
        refuse_at(value, INVALID_REQUEST, "The least of \"between\" comes first.");
    return (struct interval){ends[0], ends[1]};
}

struct expectations read_expectations(struct value value, const struct roster *roster) {
    int count = value.json ? read_array(value, 0, MAX_EXPECTATIONS) : 0;
    struct expectations all = {NEW_ZEROED(&value.call->work, struct expectation, count), count};
    for (int i = 0; i < count; i++) {
        struct object object = open_object(item(&value, i));
        struct value policy = field(&object, "policy");
        require(policy);
        all.items[i].policy = read_policy(policy, POLICY_GREEDY);
        read_measure(field(&object, "measure"), roster, &all.items[i]);
        all.items[i].bounds = read_bounds(field(&object, "between"), all.items[i].measure);
        close_object(&object);
    }
    return all;
}

struct estimate estimate_for(const struct expectation *expectation, const struct tally *tally,
                             int team) {
    if (expectation->measure == MEASURE_ROUNDS)
        return estimate_mean(tally->won_after, tally->series->max_rounds);
    if (expectation->measure == MEASURE_TRIGGER)
        return estimate_share(tally->triggers[expectation->trigger], tally->games);
    int side = tally->series->battle->level->sides[team];
    return estimate_share(expectation->measure == MEASURE_WINS ? tally->wins[side]
                                                               : tally->teams[team].clean_wins,
                          tally->games);
}
