#include "api/tactics/balance/draft.h"

#include <strings.h>

#include "api/tactics/catalog.h"
#include "api/tactics/rules/statuses.h"

// What can be added to: HP, the built-in stats in their order, and then the rules' own.
enum { HP, MAX_HP, FIRST_PLAIN, FIRST_OWN = FIRST_PLAIN + BUILT_IN_STATS };

static int stat_as_read(const struct unit *unit, int stat) {
    if (stat < FIRST_PLAIN)
        return stat == HP ? unit->hp : unit->def->max_hp;
    return unit->def
        ->stats[stat < FIRST_OWN ? stat - FIRST_PLAIN : stat - FIRST_OWN + FIRST_OWN_STAT];
}

static const struct roster *roster_of(const struct draft *draft) {
    return &draft->level->simulation->roster;
}

static bool states_max_hp(const struct draft *draft, int unit) {
    json_t *sent = json_array_get(json_object_get(draft->level->request, "units"), (size_t)unit);
    struct object object;
    open_with_base(&object, root_value(draft->level->call, sent),
                   roster_of(draft)->ruleset->catalog, UNIT_ENTRY);
    return field(&object, "max_hp").json;
}

struct draft draft_begin(const struct variant *level) {
    return (struct draft){level, json_copy(json_object_get(level->request, "units"))};
}

static bool is_removed(const struct draft *draft, int unit) {
    return json_is_null(json_array_get(draft->units, (size_t)unit));
}

struct picks read_picks(struct object *object, const struct draft *draft) {
    struct work *work = &object->value.call->work;
    const struct roster *roster = roster_of(draft);
    struct value ids = field(object, "ids");
    struct value team = field(object, "team");
    struct value tag = field(object, "tag");
    if ((ids.json != NULL) + (team.json != NULL) + (tag.json != NULL) != 1)
        refuse_at(object->value, INVALID_REQUEST,
                  "Pick units by exactly one of \"ids\", \"team\" and \"tag\".");
    bool *named = NEW_ZEROED(work, bool, roster->battle.unit_count);
    for (int i = 0, count = ids.json ? read_array(ids, 0, MAX_UNITS) : 0; i < count; i++)
        named[read_unit_id(item(&ids, i), roster)] = true;
    int team_index = team.json ? read_known_name(team, &roster->level->teams) : -1;
    uint64_t tags = tag.json ? UINT64_C(1) << read_known_name(tag, &roster->ruleset->tags) : 0;

    struct picks picks = {NEW_ARRAY(work, int, roster->battle.unit_count), 0};
    for (int i = 0; i < roster->battle.unit_count; i++) {
        const struct unit *unit = &roster->battle.units[i];
        if ((named[i] || unit->team == team_index || unit->def->tags & tags) &&
            !is_removed(draft, i))
            picks.units[picks.count++] = i;
    }
    if (picks.count == 0)
        refuse_at(ids.json ? ids : team.json ? team : tag, INVALID_REQUEST, "This picks no unit.");
    return picks;
}

struct additions read_additions(struct value value, const struct roster *roster) {
    enum { MOST = 2 * MAX_OWN_STAT };
    struct work *work = &value.call->work;
    const struct name_set *own = &roster->ruleset->stats;
    static const char *const hp_names[FIRST_PLAIN] = {"hp", "max_hp"};
    struct name_set names = {BUILT_IN_NAMES("stat", hp_names)};
    for (int i = 0; i < BUILT_IN_STATS; i++)
        add_name(work, &names, stat_names[i]);
    for (int i = 0; i < own->count; i++)
        add_name(work, &names, own->names[i]);
    struct additions additions = {NEW_ZEROED(work, int, names.count)};
    bool *given = NEW_ZEROED(work, bool, names.count);
    bool any = false;
    require(value);
    for (struct members all = members_of(&value); next_member(&all);) {
        int stat = read_known_key(all.value, &names);
        if (given[stat])
            refuse_given_twice(all.value);
        any = given[stat] = true;
        additions.amounts[stat] = read_int(all.value, -MOST, MOST);
    }
    if (!any)
        refuse_at(value, INVALID_REQUEST, "\"add\" needs a stat, as in {\"strength\": 1}.");
    return additions;
}

// A stat's value so far: what the draft says, or else what a default or the catalog gave.
static int value_in(json_t *object, const char *key, int as_read) {
    json_t *value = json_object_get(object, key);
    return json_is_number(value) ? (int)json_number_value(value) : as_read;
}

static void set_number(json_t *object, const char *key, int value) {
    json_object_set(object, key, json_integer(value));
}

// A unit at full HP that states no `max_hp` has room for more. The dead stay dead.
static void add_hp(json_t *json, const struct unit *unit, bool states_max, int more, int more_max) {
    int hp = value_in(json, "hp", stat_as_read(unit, HP));
    int most = value_in(json, "max_hp", stat_as_read(unit, MAX_HP));
    if (hp == 0)
        return;
    int room = !states_max && hp == most ? max_int(more, 0) : 0;
    int new_most = clamp_int(most + more_max + room, 1, MAX_STAT);
    set_number(json, "hp", clamp_int(hp + more + more_max, 1, new_most));
    set_number(json, "max_hp", new_most);
}

static void add_own_stat(json_t *json, const char *name, int as_read, int more) {
    json_t *given = json_object_get(json, "stats");
    json_t *stats = json_is_object(given) ? json_copy(given) : json_object();
    const char *key;
    json_t *value;
    json_object_foreach (given, key, value)
        if (!json_is_null(value) && strcasecmp(key, name) == 0)
            name = key;
    set_number(stats, name,
               clamp_int(value_in(stats, name, as_read) + more, -MAX_OWN_STAT, MAX_OWN_STAT));
    json_object_set(json, "stats", stats);
}

void draft_add(struct draft *draft, int unit, struct additions additions, int times) {
    const struct name_set *own = &roster_of(draft)->ruleset->stats;
    const struct unit *as_read = &roster_of(draft)->battle.units[unit];
    const int *amounts = additions.amounts;
    if (times == 0)
        return;
    json_t *json = json_copy(json_array_get(draft->units, (size_t)unit));
    json_array_set(draft->units, (size_t)unit, json);
    if (amounts[HP] || amounts[MAX_HP])
        add_hp(json, as_read, states_max_hp(draft, unit), times * amounts[HP],
               times * amounts[MAX_HP]);
    for (int stat = FIRST_PLAIN; stat < FIRST_OWN + own->count; stat++) {
        int was = stat_as_read(as_read, stat);
        int more = times * amounts[stat];
        if (more && stat >= FIRST_OWN)
            add_own_stat(json, own->names[stat - FIRST_OWN], was, more);
        else if (more)
            set_number(
                json, stat_names[stat - FIRST_PLAIN],
                clamp_int(value_in(json, stat_names[stat - FIRST_PLAIN], was) + more, 0, MAX_STAT));
    }
}

void draft_remove(struct draft *draft, int unit) {
    json_array_set(draft->units, (size_t)unit, json_null());
}

json_t *draft_patch(const struct draft *draft) {
    const struct roster *roster = roster_of(draft);
    json_t *units = json_array();
    json_t *acted = json_array();
    bool one_has_gone = false; // of those that have acted
    for (int i = 0; i < roster->battle.unit_count; i++) {
        bool has_acted = roster->battle.units[i].acted;
        one_has_gone |= has_acted && is_removed(draft, i);
        if (is_removed(draft, i))
            continue;
        json_array_append(units, json_array_get(draft->units, (size_t)i));
        if (has_acted)
            json_array_append(acted, json_string(roster->ids[i].name));
    }
    return json_pack("{s:O,s:O*}", "units", units, "acted", one_has_gone ? acted : NULL);
}
