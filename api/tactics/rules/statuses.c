#include "api/tactics/rules/statuses.h"

const char *const stat_names[FIRST_OWN_STAT] = {
    "move",         "strength", "magic", "skill",  "speed",   "luck", "defense", "resistance",
    "constitution", "hit",      "avoid", "damage", "defense", "crit", "dodge"};

static const char *const stoppable_names[STOPPABLES] = {"moving", "acting", "countering"};

void read_bonus(struct value value, int stats[STATS]) {
    struct object object = open_optional_object(value);
    for (int stat = BONUS_HIT; stat < FIRST_OWN_STAT && value.json; stat++)
        stats[stat] =
            read_int_or(field(&object, stat_names[stat]), -MAX_STAT, MAX_STAT, stats[stat]);
    close_object(&object);
}

static void read_adds(struct value value, const struct ruleset *ruleset, int adds[STATS]) {
    struct name_set known = {.kind = "stat that a status can add to"};
    for (int i = 0; value.json && i < BUILT_IN_STATS + ruleset->stats.count; i++)
        add_name(&value.call->work, &known,
                 i < BUILT_IN_STATS ? stat_names[i] : ruleset->stats.names[i - BUILT_IN_STATS]);
    bool given[STATS] = {false};
    for (struct members all = members_of(&value); next_member(&all);) {
        int stat = read_known_key(all.value, &known);
        int most = stat < BUILT_IN_STATS ? MAX_STAT : MAX_OWN_STAT;
        stat += stat < BUILT_IN_STATS ? 0 : FIRST_OWN_STAT - BUILT_IN_STATS;
        if (given[stat])
            refuse_given_twice(all.value);
        given[stat] = true;
        adds[stat] = read_int(all.value, -most, most);
    }
}

static bool read_status(struct value value, struct ruleset *ruleset, uint32_t bit,
                        struct status *status) {
    struct rules *rules = &ruleset->rules;
    struct object object = open_object(value);
    status->turns = read_int_or(field(&object, "turns"), 1, MAX_STAT, ENDLESS);
    status->regain = read_int_or(field(&object, "regain"), -MAX_STAT, MAX_STAT, 0);
    read_adds(field(&object, "adds"), ruleset, status->adds);
    read_bonus(field(&object, "bonus"), status->adds);
    struct value stops = field(&object, "stops");
    for (int i = 0, count = stops.json ? read_array(stops, 0, MAX_STAT) : 0; i < count; i++)
        rules->stopping[read_choice(item(&stops, i), stoppable_names, STOPPABLES)] |= bit;
    bool has_formulas = field(&object, "chance").json != NULL;
    has_formulas |= field(&object, "recover").json != NULL;
    close_object(&object);
    for (int stat = 0; stat < STATS; stat++)
        rules->adding |= status->adds[stat] ? bit : 0;
    rules->moves_vary |= status->adds[STAT_MOVE] || rules->stopping[MOVING];
    return has_formulas;
}

bool read_statuses(struct value value, struct ruleset *ruleset) {
    if (!value.json)
        return false;
    struct rules *rules = &ruleset->rules;
    struct status *statuses = NEW_ZEROED(&value.call->work, struct status,
                                         min_int((int)json_object_size(value.json), MOST_STATUSES));
    bool has_formulas = false;
    for (struct members all = members_of(&value); next_member(&all);) {
        bool is_tag = find_name(&ruleset->tags, all.value.key) >= 0;
        if (is_tag || find_name(&ruleset->unit_types, all.value.key) >= 0)
            refuse_at(all.value, INVALID_REQUEST, "\"%s\" is a %s, so it cannot be a status too.",
                      all.value.key, is_tag ? "tag" : "unit type");
        int index = declare_name(all.value, &ruleset->statuses, all.value.key, MOST_STATUSES);
        has_formulas |= read_status(all.value, ruleset, UINT32_C(1) << index, &statuses[index]);
    }
    rules->statuses = statuses;
    rules->status_count = ruleset->statuses.count;
    rules->felt = rules->adding | rules->stopping[ACTING] | rules->stopping[COUNTERING];
    return has_formulas;
}

uint32_t read_status_set(struct value value, const struct ruleset *ruleset) {
    uint32_t statuses = 0;
    for (int i = 0, count = value.json ? read_array(value, 0, MAX_STAT) : 0; i < count; i++)
        statuses |= UINT32_C(1) << read_known_name(item(&value, i), &ruleset->statuses);
    return statuses;
}
