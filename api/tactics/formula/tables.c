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

// A number stands for a whole row of it.
static const double *lay_out_row(struct value row, const struct name_set *columns) {
    bool by_name = json_is_object(row.json);
    int count = columns ? columns->count : 1;
    double *numbers = NEW_ARRAY(&row.call->work, double, count);
    double fallback = json_number_value(by_name ? default_of(&row).json : row.json);
    for (int i = 0; i < count; i++)
        numbers[i] = fallback;
    for (struct members all = by_name ? members_of(&row) : (struct members){0};
         next_member(&all);) {
        int column = find_name(columns, all.value.key);
        if (column >= 0)
            numbers[column] = json_number_value(all.value.json);
    }
    work_spend(&row.call->work, count);
    return numbers;
}

const double *const *lay_out_table(struct value table, const struct name_set *rows,
                                   const struct name_set *columns) {
    const double **laid = NEW_ARRAY(&table.call->work, const double *, rows->count);
    const double *fallback = lay_out_row(default_of(&table), columns);
    for (int i = 0; i < rows->count; i++)
        laid[i] = fallback;
    for (struct members all = members_of(&table); next_member(&all);) {
        int row = find_name(rows, all.value.key);
        if (row >= 0)
            laid[row] = lay_out_row(all.value, columns);
    }
    return laid;
}
