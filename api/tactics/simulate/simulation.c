#include "api/tactics/simulate/simulation.h"

#include "api/tactics/actions.h"
#include "api/tactics/battle.h"
#include "core/balance/playable.h"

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
        configs[team].policy = read_policy(entries[team], POLICY_GREEDY);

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

struct simulation *read_simulation(struct object *body, int games) {
    struct simulation *simulation = NEW_ZEROED(&body->value.call->work, struct simulation, 1);
    struct series *series = &simulation->series;
    simulation->roster = read_battle(body, FOR_PLAYING);
    series->battle = &simulation->roster.battle;
    simulation->games = read_int_or(field(body, "games"), 1, MAX_GAMES, games);
    series->seed = read_number(field(body, "seed"));
    series->first_game = read_number(field(body, "first_game"));
    series->max_rounds =
        read_int_or(field(body, "max_rounds"), 1, MAX_ROUNDS, rounds_to_allow(series->battle));
    simulation->logged = read_bool_or(field(body, "log"), false);
    simulation->each_game = read_bool_or(field(body, "each_game"), false);
    read_configs(body, simulation->roster.level, series->configs);
    return simulation;
}

void check_reachable(const struct value *body, const struct simulation *simulation) {
    const struct battle *battle = &simulation->roster.battle;
    struct value objectives = member(body, "objectives");
    for (int i = 0; i < battle->level->objective_count; i++) {
        struct value objective = item(&objectives, i);
        if (battle->level->objectives[i].kind == OBJECTIVE_REACH &&
            !can_be_reached(&body->call->work, battle, i))
            refuse_at(member(&objective, "reach"), INVALID_REQUEST,
                      "No unit that may take these cells could ever walk to one. Look for walls, "
                      "and for terrain that costs more than a unit's whole move.");
    }
}
