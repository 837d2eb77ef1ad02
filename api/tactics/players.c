#include "api/tactics/players.h"

const char *const policy_names[POLICIES] = {"classic", "greedy", "novice", "careful", "search"};

enum policy read_policy(struct value value, enum policy fallback) {
    return (enum policy)read_choice_or(value, policy_names, POLICIES, (int)fallback);
}

int read_effort(struct value value) {
    return read_int_or(value, 1, MAX_EFFORT, DEFAULT_EFFORT);
}

uint64_t read_dice_number(struct value value) {
    return value.json ? (uint64_t)read_int64(value, 0, MAX_SAFE_INTEGER) : 0;
}

// From an object keyed by team or by side, the entry for each team: its own, else its side's.
static void find_entries(const struct value *object, const struct named_level *level,
                         struct value entries[MOST_TEAMS]) {
    struct work *work = &object->call->work;
    struct name_set keys = {.kind = "team or side"};
    add_names(work, &keys, &level->teams);
    add_names(work, &keys, &level->sides);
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

unsigned read_configs(struct object *body, const struct named_level *level,
                      struct ai_config configs[MOST_TEAMS]) {
    struct value entries[MOST_TEAMS] = {0};
    struct value policies = field(body, "policies");
    if (policies.json)
        find_entries(&policies, level, entries);
    for (struct members all = members_of(&policies); next_member(&all);)
        read_policy(all.value, POLICY_CLASSIC); // one that no team takes is checked too
    int player = find_name(&level->teams, "player");
    unsigned given = 0;
    for (int team = 0; team < level->teams.count; team++) {
        configs[team].policy = read_policy(
            entries[team], player < 0 || team == player ? POLICY_CAREFUL : POLICY_GREEDY);
        given |= (unsigned)(entries[team].json != NULL) << team;
    }

    struct value effort = field(body, "effort");
    bool for_each = json_is_object(effort.json);
    if (for_each)
        find_entries(&effort, level, entries);
    for (struct members all = for_each ? members_of(&effort) : (struct members){0};
         next_member(&all);)
        read_effort(all.value);
    for (int team = 0; team < level->teams.count; team++)
        configs[team].effort = read_effort(for_each ? entries[team] : effort);
    return given;
}
