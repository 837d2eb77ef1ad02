#include "api/tactics/formula/tables.h"

#include <strings.h>

#include "api/text/spelling.h"

static bool is_default(struct value member) {
    return strcasecmp(member.key, "default") == 0;
}

static void check_key(struct value member, const struct ruleset *ruleset, struct name_set *seen) {
    const struct name_set *sets[] = {&ruleset->unit_types, &ruleset->weapon_types,
                                     &ruleset->terrains};
    bool known = is_default(member);
    for (int i = 0; i < COUNT_OF(sets) && !known; i++)
        known = find_name(sets[i], member.key) >= 0;
    const char *meant = NULL;
    for (int i = 0; i < COUNT_OF(sets) && !known && !meant; i++)
        meant = nearest_name(member.key, sets[i]->names, sets[i]->count);
    if (!known)
        refuse_at(member, INVALID_REQUEST,
                  "\"%.64s\" is no unit type, weapon type or terrain.%s%s%s", member.key,
                  meant ? " Did you mean \"" : "", meant ? meant : "", meant ? "\"?" : "");
    if (find_name(seen, member.key) >= 0)
        refuse_given_twice(member);
    add_name(&member.call->work, seen, member.key);
}

static int check_level(struct value table, const struct ruleset *ruleset, bool may_nest) {
    struct arena_mark mark = work_mark(&table.call->work);
    struct name_set seen = {0};
    int depth = 0;
    for (struct members all = members_of(&table); next_member(&all);) {
        check_key(all.value, ruleset, &seen);
        bool nests = may_nest && json_is_object(all.value.json);
        if (nests)
            check_level(all.value, ruleset, false);
        else
            read_real_or(all.value, -MAX_FORMULA_NUMBER, MAX_FORMULA_NUMBER, 0);
        depth = max_int(depth, 1 + nests);
    }
    work_release(&table.call->work, mark);
    return depth;
}

int check_table(struct value table, const struct ruleset *ruleset) {
    return check_level(table, ruleset, true);
}

static struct value default_of(const struct value *object) {
    struct members all = members_of(object);
    while (next_member(&all) && !is_default(all.value))
        continue;
    return all.value;
}

// The best of: 0 for no key but `default`, 1 for others, 2 for one of the names.
static int rate_keys(struct value table, int depth, const struct name_set *names) {
    int best = 0;
    for (struct members all = json_is_object(table.json) ? members_of(&table) : (struct members){0};
         next_member(&all);)
        best = max_int(best, depth > 0               ? rate_keys(all.value, depth - 1, names)
                             : is_default(all.value) ? 0
                                                     : 1 + (find_name(names, all.value.key) >= 0));
    return best;
}

bool table_takes(struct value table, int depth, const struct name_set *names) {
    return rate_keys(table, depth, names) != 1;
}

// The table's member for each name, or NULL. A unit type falls back on its built-in type.
static json_t **find_members(struct value table, const struct ruleset *ruleset,
                             const struct name_set *names) {
    json_t **members = NEW_ZEROED(&table.call->work, json_t *, names->count);
    for (struct members all = members_of(&table); next_member(&all);) {
        int index = find_name(names, all.value.key);
        if (index >= 0)
            members[index] = all.value.json;
    }
    for (int i = BUILT_IN_UNIT_TYPES; names == &ruleset->unit_types && i < names->count; i++)
        members[i] = members[i] ? members[i] : members[ruleset->rules.built_in_types[i]];
    work_spend(&table.call->work, names->count);
    return members;
}

// A number stands for a whole row of it.
static const double *lay_out_row(struct value row, const struct ruleset *ruleset,
                                 const struct name_set *columns) {
    bool by_name = json_is_object(row.json) && columns;
    int count = columns ? columns->count : 1;
    double *numbers = NEW_ARRAY(&row.call->work, double, count);
    struct arena_mark mark = work_mark(&row.call->work);
    const json_t *fallback = by_name ? default_of(&row).json : row.json;
    json_t **members = by_name ? find_members(row, ruleset, columns) : NULL;
    for (int i = 0; i < count; i++)
        numbers[i] = json_number_value(members && members[i] ? members[i] : fallback);
    work_release(&row.call->work, mark);
    work_spend(&row.call->work, count);
    return numbers;
}

const double *const *lay_out_table(struct value table, const struct ruleset *ruleset,
                                   const struct name_set *rows, const struct name_set *columns) {
    const double **laid = NEW_ARRAY(&table.call->work, const double *, rows->count);
    const double *fallback = lay_out_row(default_of(&table), ruleset, columns);
    json_t **members = find_members(table, ruleset, rows);
    for (int i = 0; i < rows->count; i++)
        laid[i] = members[i] ? lay_out_row((struct value){table.call, .json = members[i]}, ruleset,
                                           columns)
                             : fallback;
    return laid;
}
