// POST /v1/tactics/compare
#include "api/endpoints.h"
#include "api/tactics/balance/draft.h"
#include "api/tactics/simulate/report.h"
#include "api/tactics/simulate/run.h"
#include "core/balance/interval.h"

struct entrant {
    const char *name;
    struct variant level;
    int gained, lost; // games that it won and the base did not, and the reverse
};

// The base comes first.
struct comparison {
    struct entrant *entrants;
    int count;
};

static void apply_change(struct value value, struct draft *draft) {
    struct object change = open_object(value);
    struct picks picks = read_picks(&change, draft);
    struct value add = field(&change, "add");
    bool remove = read_bool_or(field(&change, "remove"), false);
    close_object(&change);
    if ((add.json != NULL) == remove)
        refuse_at(value, INVALID_REQUEST, "A change has either \"add\" or \"remove\": true.");
    struct additions additions =
        remove ? (struct additions){0} : read_additions(add, &draft->level->simulation->roster);
    for (int i = 0; i < picks.count; i++) {
        if (remove)
            draft_remove(draft, picks.units[i]);
        else
            draft_add(draft, picks.units[i], additions, 1);
    }
}

static struct entrant read_entrant(struct value value, const struct variant *base) {
    struct object object = open_object(value);
    struct entrant entrant = {read_string(field(&object, "name")), .level = *base};
    struct value patch = field(&object, "patch");
    struct value changes = field(&object, "units");
    close_object(&object);
    if (!patch.json && !changes.json)
        refuse_at(value, INVALID_REQUEST, "A variant has \"patch\", \"units\" or both.");
    if (patch.json) {
        open_object(patch);
        json_t *request = apply_patch(base->request, patch.json);
        entrant.level = changes.json ? read_variant(base, request, patch)
                                     : read_playable_variant(base, request, patch);
    }
    if (changes.json) {
        struct draft draft = draft_begin(&entrant.level);
        for (int i = 0, count = read_array(changes, 0, MAX_UNITS); i < count; i++)
            apply_change(item(&changes, i), &draft);
        json_t *request = apply_patch(entrant.level.request, draft_patch(&draft));
        entrant.level = read_playable_variant(base, request, changes);
    }
    return entrant;
}

static bool is_list_of_ids(const char *key) {
    static const char *const keys[] = {"defeat", "by",    "dead",   "hurt",
                                       "meets",  "leave", "arrive", "units"};
    for (int i = 0; key && i < COUNT_OF(keys); i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return false;
}

// Marks the units that objectives or triggers name, at any depth.
static void mark_named(struct value value, const struct roster *roster, bool *named) {
    for (int i = 0; i < (int)json_array_size(value.json); i++) {
        if (is_list_of_ids(value.key))
            named[read_unit_id(item(&value, i), roster)] = true;
        else
            mark_named(item(&value, i), roster, named);
    }
    if (json_is_object(value.json))
        for (struct members all = members_of(&value); next_member(&all);)
            mark_named(all.value, roster, named);
}

// Leaving out the only unit that can reach a goal is a finding here, and no fault.
static void add_absences(struct comparison *comparison, struct value team_name) {
    const struct variant *base = &comparison->entrants[0].level;
    const struct roster *roster = &base->simulation->roster;
    int team = read_known_name(team_name, &roster->level->teams);
    bool *named = NEW_ZEROED(&team_name.call->work, bool, roster->battle.unit_count);
    mark_named(member(team_name.parent, "objectives"), roster, named);
    mark_named(member(team_name.parent, "triggers"), roster, named);
    for (int unit = 0; unit < roster->battle.unit_count; unit++) {
        if (roster->battle.units[unit].team != team || named[unit])
            continue;
        struct draft draft = draft_begin(base);
        draft_remove(&draft, unit);
        json_t *request = apply_patch(base->request, draft_patch(&draft));
        comparison->entrants[comparison->count++] = (struct entrant){
            roster->ids[unit].name, .level = read_variant(base, request, team_name)};
    }
}

static struct comparison read_comparison(struct object *body) {
    struct variant base = read_original(body, USUAL_GAMES);
    struct value variants = field(body, "variants");
    struct value without_each = field(body, "without_each");
    close_object(body);
    check_reachable(&body->value, base.simulation);
    if (!variants.json && !without_each.json)
        refuse_at(variants, INVALID_REQUEST, "Give \"variants\", \"without_each\" or both.");
    int listed = variants.json ? read_array(variants, 0, MAX_VARIANTS) : 0;
    int most = 1 + listed + base.simulation->roster.battle.unit_count;
    struct comparison comparison = {NEW_ZEROED(&body->value.call->work, struct entrant, most), 1};
    comparison.entrants[0].level = base;
    for (int i = 0; i < listed; i++)
        comparison.entrants[comparison.count++] = read_entrant(item(&variants, i), &base);
    if (without_each.json)
        add_absences(&comparison, without_each);
    return comparison;
}

static bool count_pairs(void *context, const struct game_result *results) {
    struct comparison *comparison = context;
    bool base_won = results[0].winner == comparison->entrants[0].level.side;
    for (int i = 1; i < comparison->count; i++) {
        struct entrant *entrant = &comparison->entrants[i];
        bool won = results[i].winner == entrant->level.side;
        entrant->gained += won && !base_won;
        entrant->lost += base_won && !won;
    }
    return true;
}

static void write_entrant(struct call *call, const struct entrant *entrant) {
    struct writer *out = &call->out;
    int games = entrant->level.simulation->tally.games;
    struct interval interval = paired_interval(entrant->gained, entrant->lost, games);
    begin_object(out, NULL);
    write_string(out, "name", entrant->name);
    begin_object(out, "difference");
    write_real(out, "rate", (double)(entrant->gained - entrant->lost) / games);
    write_real(out, "low", interval.low);
    write_real(out, "high", interval.high);
    end_object(out);
    write_int(out, "changed", entrant->gained + entrant->lost);
    begin_object(out, "report");
    write_report(call, entrant->level.simulation);
    end_object(out);
    end_object(out);
}

void solve_compare(struct call *call, struct object *body) {
    struct comparison comparison = read_comparison(body);
    struct simulation **simulations = NEW_ARRAY(&call->work, struct simulation *, comparison.count);
    for (int i = 0; i < comparison.count; i++)
        simulations[i] = comparison.entrants[i].level.simulation;
    run_simulations(call, simulations, comparison.count, count_pairs, &comparison);

    struct writer *out = &call->out;
    const struct variant *base = &comparison.entrants[0].level;
    write_string(out, "side", base->simulation->roster.level->sides.names[base->side]);
    begin_object(out, "base");
    write_report(call, base->simulation);
    end_object(out);
    begin_array(out, "variants");
    for (int i = 1; i < comparison.count; i++)
        write_entrant(call, &comparison.entrants[i]);
    end_array(out);
    write_completion(call, base->simulation->status);
}
