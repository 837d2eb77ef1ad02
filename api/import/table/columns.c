#include "api/import/table/columns.h"

#include "api/tactics/formula/fields.h"
#include "api/tactics/ruleset.h"

const char *const table_kind_names[TABLE_KINDS] = {"units", "weapons", "items"};

bool is_absent(const char *cell) {
    return !cell[strspn(cell, "-")] || strcmp(cell, "\xe2\x80\x93") == 0 ||
           strcmp(cell, "\xe2\x80\x94") == 0 || is_one_of(cell, "n/a");
}

static int count_filled(const struct sheet *sheet, int row) {
    int filled = 0;
    for (int column = 0; column < count_columns(sheet, row); column++)
        filled += sheet_cell(sheet, row, column)[0] != '\0';
    return filled;
}

bool is_total(const struct sheet *sheet, int row) {
    return is_one_of(sheet_cell(sheet, row, sheet->name_column),
                     "total totals grand_total sum average");
}

bool is_entry(const struct sheet *sheet, int row) {
    bool is_title = !sheet_cell(sheet, row, sheet->name_column)[0] &&
                    count_filled(sheet, row) == 1 && sheet_cell(sheet, row, 0)[0];
    return count_filled(sheet, row) > 0 && !is_title &&
           !json_equal(json_array_get(sheet->rows, (size_t)row),
                       json_array_get(sheet->rows, (size_t)sheet->header));
}

static bool has_column(const struct sheet *sheet, const char *part, const char *names) {
    for (int i = 0; i < count_columns(sheet, sheet->header); i++) {
        const struct known_field *field =
            find_known_field(&sheet->file.call->work, part, sheet_cell(sheet, sheet->header, i));
        if (field && is_one_of(field->name, names))
            return true;
    }
    return false;
}

// The first row whose columns the table has decides.
static enum table_kind tell_kind(const struct sheet *sheet, struct value kind) {
    static const struct {
        enum table_kind kind;
        const char *part, *fields;
    } signs[] = {
        {UNIT_TABLE, "unit", "hp max_hp move"},
        {WEAPON_TABLE, "weapon", "might"},
        {ITEM_TABLE, "item", "heal grants cures"},
        {UNIT_TABLE, "unit", "strength magic skill speed luck defense resistance weapons items"},
        {WEAPON_TABLE, "weapon", "hit crit weight dice effective"},
    };
    for (int i = 0; i < COUNT_OF(signs); i++)
        if (has_column(sheet, signs[i].part, signs[i].fields))
            return signs[i].kind;
    refuse_at(kind, INVALID_REQUEST,
              "The columns do not tell what the table lists. Give it \"HP\" for units, \"Might\" "
              "for weapons or \"Heal\" for items, or give \"kind\".");
}

// Units that have no "might" of their own take their weapons from the catalog, so that their "hit"
// can only be a bonus.
static const struct known_field *field_for(const struct sheet *sheet, const struct columns *columns,
                                           const char *heading, bool has_might) {
    struct work *work = &sheet->file.call->work;
    if (columns->kind != UNIT_TABLE)
        return find_known_field(work, columns->part, heading);
    const struct known_field *field = find_unit_field(work, heading);
    if (!field)
        return has_might ? find_known_field(work, "weapon", heading) : NULL;
    if (!has_might && is_one_of(heading, "weapon"))
        return find_known_field(work, "unit", "weapons");
    if (!has_might && strcmp(field->part, "weapon") == 0 && !is_own_name(field, heading))
        return find_known_field(work, "bonus", field->name);
    return is_one_of(field->name, "id goal") ? NULL : field; // they belong to one unit of one level
}

struct number_count {
    int numbers, others;
    int other_row; // of the first that is no number
};

static struct number_count count_numbers(const struct sheet *sheet, int column) {
    struct work *work = &sheet->file.call->work;
    struct number_count count = {0};
    for (int row = sheet->header + 1; row < (int)json_array_size(sheet->rows); row++) {
        const char *cell = sheet_cell(sheet, row, column);
        if (is_absent(cell) || strcmp(cell, sheet_cell(sheet, sheet->header, column)) == 0 ||
            is_total(sheet, row))
            continue;
        struct arena_mark mark = work_mark(work);
        json_t *number = whole_number(work, json_string_nocheck(cell));
        if (number && llabs(json_integer_value(number)) <= MAX_OWN_STAT)
            count.numbers++;
        else if (count.others++ == 0)
            count.other_row = row;
        work_release(work, mark);
    }
    return count;
}

static bool holds_stats(struct number_count count) {
    return count.numbers > 0 && count.others == 0;
}

static void claim(const struct sheet *sheet, struct columns *columns, int column, const char *key) {
    const json_t *other = json_object_get(columns->givers, key);
    if (other)
        refuse_cell(sheet, sheet->header, column, "it gives the same as column %s.",
                    column_letters(sheet, (int)json_integer_value(other)));
    json_object_set_new_nocheck(columns->givers, key, json_integer(column));
}

static void take_field(const struct sheet *sheet, struct columns *columns, int column,
                       struct notes *notes) {
    const struct known_field *field = columns->list[column].field;
    const char *heading = sheet_cell(sheet, sheet->header, column);
    if (field->kind == RANGE_FIELD) {
        claim(sheet, columns, column, new_text(notes->work, "%s.min_range", field->part));
        claim(sheet, columns, column, new_text(notes->work, "%s.max_range", field->part));
    }
    claim(sheet, columns, column, new_text(notes->work, "%s.%s", field->part, field->name));
    bool is_rows_own = strcmp(field->part, columns->part) == 0;
    if (!is_own_name(field, heading) && !(is_rows_own && is_one_of(heading, field->name)))
        add_note(notes, "The column \"%.64s\" is taken as the %s's \"%s\".", heading, field->part,
                 field->name);
}

static void take_other(const struct sheet *sheet, struct columns *columns, int column,
                       struct notes *notes, int *stat_count) {
    const char *heading = sheet_cell(sheet, sheet->header, column);
    const char *stat = identifier_for(notes->work, heading);
    bool can_be_stat = columns->kind != ITEM_TABLE && *stat_count < MOST_STATS &&
                       strlen(stat) <= MAX_TEXT_BYTES && !is_built_in_stat(stat) &&
                       stat[strspn(stat, "_")] && !is_one_of(stat, "default id");
    const char *meant = columns->kind == UNIT_TABLE ? nearest_unit_field(heading) : NULL;
    if (meant)
        add_note(columns->warnings, "The column \"%.64s\" is no field. Did you mean \"%s\"?",
                 heading, meant);
    struct number_count count = count_numbers(sheet, column);
    if (can_be_stat && count.others > 0 && count.numbers >= count.others)
        add_note(columns->warnings,
                 "The column \"%.64s\" is no stat, since \"%.64s\" in row %d is no whole number "
                 "from -%d to %d.",
                 heading, sheet_cell(sheet, count.other_row, column), count.other_row + 1,
                 MAX_OWN_STAT, MAX_OWN_STAT);
    if (can_be_stat && holds_stats(count)) {
        claim(sheet, columns, column, stat);
        columns->list[column].stat = stat;
        ++*stat_count;
        add_note(notes, "The column \"%.64s\" is taken as a stat of your own, \"%s\".", heading,
                 stat);
    } else {
        claim(sheet, columns, column, new_text(notes->work, "meta.%s", heading));
        columns->list[column].meta = heading;
        add_note(notes, "The column \"%.64s\" is no field or stat, so it is kept in \"meta\".",
                 heading);
    }
}

struct columns read_columns(const struct sheet *sheet, struct value kind, struct notes *notes) {
    static const char *const parts[TABLE_KINDS] = {"unit", "weapon", "item"};
    struct columns columns = {.count = count_columns(sheet, sheet->header),
                              .givers = json_object(),
                              .warnings = new_notes(notes->work)};
    columns.kind = kind.json ? (enum table_kind)read_choice(kind, table_kind_names, TABLE_KINDS)
                             : tell_kind(sheet, kind);
    columns.part = parts[columns.kind];
    columns.list = NEW_ZEROED(notes->work, struct column, columns.count);
    if (!kind.json)
        add_note(notes, "By its columns, the table is of %s.", table_kind_names[columns.kind]);
    claim(sheet, &columns, sheet->name_column, new_text(notes->work, "%s.name", columns.part));
    bool has_might = has_column(sheet, "weapon", "might");
    int stat_count = 0;
    for (int i = 0; i < columns.count; i++) {
        const char *heading = sheet_cell(sheet, sheet->header, i);
        if (i == sheet->name_column || !heading[0])
            continue;
        const struct known_field *field = field_for(sheet, &columns, heading, has_might);
        // Many games have a number by one of these names.
        bool is_own_stat = field && is_one_of(field->name, "cooldown area") &&
                           holds_stats(count_numbers(sheet, i));
        columns.list[i].field = is_own_stat ? NULL : field;
        if (columns.list[i].field)
            take_field(sheet, &columns, i, notes);
        else
            take_other(sheet, &columns, i, notes, &stat_count);
    }
    return columns;
}
