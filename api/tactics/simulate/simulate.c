// POST /v1/tactics/simulate
#include "api/endpoints.h"
#include "api/tactics/actions.h"
#include "api/tactics/battle.h"
#include "api/tactics/simulate/report.h"
#include "api/tactics/simulate/run.h"

// From an object keyed by team or by side, the entry for each team: its own, else its side's.
static void find_entries(const struct value *object, const struct named_level *level,
                         struct value entries[MOST_TEAMS]) {
    struct work *work = &object->call->work;
    struct name_set keys = {.kind = "team or side"};
    for (int i = 0; i < level->teams.count; i++)
        add_name(work, &keys, level->teams.names[i]);
    for (int i = 0; i < level->sides.count; i++)
        if (find_name(&keys, level->sides.names[i]) < 0)
            add_name(work, &keys, level->sides.names[i]);
    struct value given[2 * MOST_TEAMS] = {0};
    for (struct members all = members_of(object); next_member(&all);) {
        struct value *entry = &given[read_known_key(all.value, &keys)];
        if (entry->json)
            refuse_given_twice(all.value);
        *entry = all.value;
    }
    for (int team = 0; team < level->teams.count; team++) {
        int side = find_name(&keys, level->sides.names[level->level.sides[team]]);
        entries[team] = given[given[team].json ? team : side];
    }
}

static void read_configs(struct object *body, const struct named_level *level,
                         struct ai_config configs[MOST_TEAMS]) {
    struct value entries[MOST_TEAMS];
    struct value policies = field(body, "policies");
    find_entries(&policies, level, entries);
    for (struct members all = members_of(&policies); next_member(&all);)
        read_policy(all.value, POLICY_CLASSIC); // one that no team takes is checked too
    for (int team = 0; team < level->teams.count; team++)
        configs[team].policy =
            read_policy(entries[team], level->is_custom ? POLICY_GREEDY : POLICY_CLASSIC);

    struct value effort = field(body, "effort");
    bool for_each = json_is_object(effort.json);
    if (for_each)
        find_entries(&effort, level, entries);
    for (struct members all = for_each ? members_of(&effort) : (struct members){0};
         next_member(&all);)
        read_effort(all.value);
    for (int team = 0; team < level->teams.count; team++)
        configs[team].effort = read_effort(for_each ? entries[team] : effort);
}

static uint64_t read_number(struct value value) {
    return value.json ? (uint64_t)read_int64(value, 0, MAX_SAFE_INTEGER) : 0;
}

void solve_simulate(struct call *call, struct object *body) {
    struct roster roster = read_battle(body, FOR_PLAYING);
    struct series series = {.battle = &roster.battle};
    int games = read_int_or(field(body, "games"), 1, MAX_GAMES, 100);
    series.seed = read_number(field(body, "seed"));
    series.first_game = read_number(field(body, "first_game"));
    series.max_rounds = read_int_or(field(body, "max_rounds"), 1, MAX_ROUNDS, 30);
    bool logged = read_bool_or(field(body, "log"), false);
    read_configs(body, roster.level, series.configs);
    close_object(body);

    struct game_log log;
    struct tally tally = run_series(call, &series, games, logged ? &log : NULL);

    struct writer *out = &call->out;
    write_tally(out, &roster, &tally);
    write_bool(out, "complete", tally.games == games);
    if (logged && tally.games > 0)
        write_game_log(out, &roster, &log);
    else if (logged)
        write_null(out, "log");
}
