// POST /v1/table/import
#include "api/import/table/table.h"

#include "api/endpoints.h"
#include "api/import/file/write.h"
#include "api/import/saved.h"
#include "api/import/table/columns.h"
#include "api/import/vocabulary.h"
#include "api/tactics/rules/read.h"

struct table_reader {
    struct sheet sheet;
    struct columns columns;
    struct notes *notes;
    json_t *rows; // by name in lower case, the row that has it
};

// "2-Jan", "01/02/2025" and the day's number, 45659, are all what is left of "1-2".
static bool looks_like_date(struct work *work, const char *cell) {
    static const char months[] = "jan feb mar apr may jun jul aug sep oct nov dec";
    json_t *words = words_of(work, cell);
    const char *word = text_or_empty(work, json_array_get(words, 0));
    size_t numbers = json_array_size(split_names(work, cell, "-/."));
    return strpbrk(cell, "0123456789") &&
           (is_one_of(new_text(work, "%.3s", word), months) || strchr(cell, '/') || numbers > 2 ||
            (numbers == 2 && cell[0] == '0' && cell[1] != '-') || strspn(cell, "0123456789") == 5);
}

static json_t *read_field(const struct table_reader *reader, int row, int column) {
    struct work *work = reader->notes->work;
    const struct known_field *field = reader->columns.list[column].field;
    const char *cell = sheet_cell(&reader->sheet, row, column);
    json_t *value = field_value(work, field, json_string_nocheck(cell));
    if (!value && field->kind == RANGE_FIELD && looks_like_date(work, cell))
        refuse_cell(&reader->sheet, row, column,
                    "\"%.64s\" looks like a range that the spreadsheet turned into a date. Format "
                    "the column as text, and type the range again.",
                    cell);
    if (!value && !is_left_at_zero(work, field, json_string_nocheck(cell)))
        refuse_cell(&reader->sheet, row, column, "\"%.64s\" is not %s.", cell,
                    field_needs(work, field));
    return value;
}

static void read_cell_into(const struct table_reader *reader, json_t *entry, int row, int index) {
    const char *cell = sheet_cell(&reader->sheet, row, index);
    if (is_absent(cell) || index == reader->sheet.name_column)
        return;
    if (index >= reader->columns.count)
        refuse_cell(&reader->sheet, row, index,
                    "\"%.64s\" lies past the header. Put a cell with a separator in it in quotes.",
                    cell);
    const struct column *column = &reader->columns.list[index];
    json_t *value = column->field ? read_field(reader, row, index) : json_string_nocheck(cell);
    if (column->field && value)
        put_field(strcmp(column->field->part, reader->columns.part) == 0
                      ? entry
                      : part_of(entry, column->field->part),
                  column->field, value);
    else if (column->stat)
        json_object_set(part_of(entry, "stats"), column->stat,
                        whole_number(reader->notes->work, value));
    else if (column->meta)
        json_object_set_nocheck(part_of(entry, "meta"), column->meta, value);
    else if (!column->field)
        add_note(reader->columns.warnings, "Column %s has no heading, so it is left out.",
                 column_letters(&reader->sheet, index));
}

static int column_of(const struct table_reader *reader, const char *part, const char *field) {
    const json_t *index = json_object_get(reader->columns.givers,
                                          new_text(reader->notes->work, "%s.%s", part, field));
    return index ? (int)json_integer_value(index) : -1;
}

static void check_order(const struct table_reader *reader, const json_t *owner, int row,
                        const char *part, const char *low, const char *high) {
    json_int_t least = json_integer_value(json_object_get(owner, low));
    const json_t *most = json_object_get(owner, high);
    if (most && least > json_integer_value(most))
        refuse_cell(&reader->sheet, row, column_of(reader, part, low), "%d is above its \"%s\".",
                    (int)least, high);
}

// A table of a game with no weapon types, or where nothing misses, has no column for them.
static void complete_weapon(const struct table_reader *reader, json_t *weapon, const char *name) {
    const struct {
        const char *field;
        json_t *usual;
    } needs[] = {{"might", NULL},
                 {"type", json_string(USUAL_WEAPON_TYPE)},
                 {"hit", json_integer(USUAL_HIT)}};
    for (int i = 0; i < COUNT_OF(needs) && !json_object_get(weapon, "like"); i++) {
        if (json_object_get(weapon, needs[i].field))
            continue;
        bool is_filled =
            json_object_get(weapon, "might") && column_of(reader, "weapon", needs[i].field) < 0;
        if (is_filled)
            json_object_set(weapon, needs[i].field, needs[i].usual);
        add_note_about(
            is_filled ? reader->notes : reader->columns.warnings, name,
            is_filled ? new_text(reader->notes->work, "With no such column, \"%s\" is %s",
                                 needs[i].field, json_dumps(needs[i].usual, JSON_ENCODE_ANY))
                      : new_text(reader->notes->work, "A weapon cannot be used until it has \"%s\"",
                                 needs[i].field));
    }
}

// Names match in any letter case, so two that differ only in that are the same.
static const char *read_entry_name(const struct table_reader *reader, int row) {
    const struct sheet *sheet = &reader->sheet;
    const char *name = sheet_cell(sheet, row, sheet->name_column);
    if (!name[0])
        refuse_cell(sheet, row, sheet->name_column, "the row has values but no name.");
    if (strlen(name) > MAX_TEXT_BYTES)
        refuse_cell(sheet, row, sheet->name_column, "the name is longer than %d bytes.",
                    MAX_TEXT_BYTES);
    char *key = new_text(reader->notes->work, "%s", name);
    for (char *next = key; *next; next++)
        *next = (char)(*next >= 'A' && *next <= 'Z' ? *next - 'A' + 'a' : *next);
    const json_t *earlier = json_object_get(reader->rows, key);
    if (earlier)
        refuse_cell(sheet, row, sheet->name_column, "\"%.64s\" is the name in row %d too.", name,
                    (int)json_integer_value(earlier) + 1);
    json_object_set_new_nocheck(reader->rows, key, json_integer(row));
    return name;
}

static void read_entry(const struct table_reader *reader, int row, json_t *entries,
                       struct vocabulary *vocabulary) {
    json_t *entry = json_object();
    for (int column = 0; column < count_columns(&reader->sheet, row); column++)
        read_cell_into(reader, entry, row, column);
    if (json_object_size(entry) == 0) {
        add_note_about(reader->notes, sheet_cell(&reader->sheet, row, reader->sheet.name_column),
                       "A row with no values is taken as a title");
        return;
    }
    const char *name = read_entry_name(reader, row);
    enum table_kind kind = reader->columns.kind;
    json_t *gear = kind == UNIT_TABLE ? json_object_get(entry, "weapon") : entry;
    check_order(reader, entry, row, "unit", "hp", "max_hp");
    check_order(reader, gear, row, kind == ITEM_TABLE ? "item" : "weapon", "min_range",
                "max_range");
    if (gear && kind != ITEM_TABLE)
        complete_weapon(reader, gear, name);
    if (kind == UNIT_TABLE)
        declare_unit(vocabulary, entry);
    else if (kind == WEAPON_TABLE)
        declare_weapon(vocabulary, entry);
    json_object_set_new_nocheck(entries, name, entry);
}

static void import_table(struct value file, struct text text, struct value kind) {
    struct call *call = file.call;
    struct table_reader reader = {read_sheet(file, text), .notes = new_notes(&call->work),
                                  .rows = json_object()};
    reader.columns = read_columns(&reader.sheet, kind, reader.notes);
    struct vocabulary vocabulary =
        begin_vocabulary(reader.notes, read_rules(root_value(call, NULL)));
    json_t *entries = json_object();
    for (int row = reader.sheet.header + 1; row < (int)json_array_size(reader.sheet.rows); row++)
        if (is_total(&reader.sheet, row))
            add_note(reader.columns.warnings,
                     "Row %d is left out, since by its name it sums up the others.", row + 1);
        else if (is_entry(&reader.sheet, row))
            read_entry(&reader, row, entries, &vocabulary);
    if (json_object_size(entries) == 0)
        refuse_at(file, INVALID_REQUEST, "The table has no values below its header, in row %d.",
                  reader.sheet.header + 1);
    write_json(call, "request",
               json_pack("{s:{s:o},s:o}", "catalog", table_kind_names[reader.columns.kind], entries,
                         "rules", vocabulary_rules(&vocabulary)));
    write_json(call, "warnings", list_notes(reader.columns.warnings));
    write_json(call, "notes", list_notes_after(reader.columns.warnings, reader.notes));
}

void solve_table_import(struct call *call, struct object *body) {
    (void)call;
    struct value file = field(body, "file");
    struct value kind = field(body, "kind");
    close_object(body);
    require(file);
    if (!json_is_string(file.json))
        refuse_at(file, INVALID_REQUEST, "A table is given as a string with its text.");
    import_table(file, (struct text){json_string_value(file.json), json_string_length(file.json)},
                 kind);
}

static void answer_saved(struct call *call, struct object *fields, const void *context) {
    (void)context;
    begin_object(&call->out, NULL);
    import_table(field(fields, "file"), call->request->body, field(fields, "kind"));
    end_object(&call->out);
}

struct reply import_saved_table(const struct request *request) {
    return answer_saved_file(request, NULL, answer_saved, NULL);
}
