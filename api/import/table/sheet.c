#include "api/import/table/sheet.h"

#include <csv.h>
#include <stdarg.h>

#include "api/import/file/memory.h"
#include "api/import/file/strings.h"
#include "api/text/lines.h"

enum { MOST_COLUMNS = 1024 };

struct splitter {
    struct sheet sheet;
    json_t *row;
    json_t *blank_cell, *blank_row; // shared, since a spreadsheet may save millions
    int last_end;                   // what ended the row before
    bool is_broken;                 // by a quote out of place
};

static struct work *sheet_work(const struct sheet *sheet) {
    return &sheet->file.call->work;
}

static void on_cell(void *bytes, size_t length, void *context) {
    struct splitter *splitter = context;
    struct sheet *sheet = &splitter->sheet;
    work_spend(sheet_work(sheet), 64 + (int64_t)length);
    struct text text = trim_blanks((struct text){length ? bytes : "", length}, 0);
    json_t *cell =
        text.length ? json_stringn_nocheck(text.bytes, text.length) : splitter->blank_cell;
    if (sheet->header < 0 &&
        is_one_of(json_string_value(cell), "name unit_name weapon_name item_name")) {
        sheet->header = (int)json_array_size(sheet->rows);
        sheet->name_column = (int)json_array_size(splitter->row);
    }
    json_array_append(splitter->row, cell);
}

static void on_row(int end, void *context) {
    struct splitter *splitter = context;
    work_spend(sheet_work(&splitter->sheet), 16);
    if (json_array_size(splitter->row) > 0) {
        json_array_append_new(splitter->sheet.rows, splitter->row);
        splitter->row = json_array();
    } else if (end != '\n' || splitter->last_end != '\r') {
        json_array_append(splitter->sheet.rows, splitter->blank_row);
    }
    splitter->last_end = end;
}

static struct splitter split(struct value file, struct text text, char separator) {
    struct splitter splitter = {
        {file, json_array(), -1, 0}, json_array(), json_string(""), .blank_row = json_array()};
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_realloc_func(&parser, parser_reallocate);
    csv_set_blk_size(&parser, text.length + 1); // so that no cell makes it grow
    splitter.is_broken =
        csv_parse(&parser, text.bytes, text.length, on_cell, on_row, &splitter) < text.length ||
        csv_fini(&parser, on_cell, on_row, &splitter) != 0;
    return splitter;
}

// The wrong separator finds no header, or one with fewer columns.
static int64_t fitness_of(const struct splitter *splitter) {
    const struct sheet *sheet = &splitter->sheet;
    if (sheet->header < 0)
        return -1 - splitter->is_broken;
    return count_columns(sheet, sheet->header);
}

static void check_encoding(struct value file, struct text text) {
    int line = 1;
    work_spend(&file.call->work, (int64_t)text.length);
    while (text.length > 0) {
        size_t length = utf8_first(text);
        if (length == 0 || text.bytes[0] == '\0')
            refuse_at(file, INVALID_REQUEST,
                      "Line %d is not UTF-8 text. Save the table as \"CSV UTF-8\".", line);
        line += text.bytes[0] == '\n';
        text = text_after(text, length);
    }
}

struct sheet read_sheet(struct value file, struct text text) {
    text = without_bom(text);
    check_encoding(file, text);
    char separator = ',';
    int64_t fitness = INT64_MIN;
    for (const char *next = ",;\t"; *next; next++) {
        struct arena_mark mark = work_mark(&file.call->work);
        struct splitter trial = split(file, text, *next);
        if (fitness_of(&trial) > fitness) {
            fitness = fitness_of(&trial);
            separator = *next;
        }
        work_release(&file.call->work, mark);
    }
    struct splitter best = split(file, text, separator);
    if (best.is_broken)
        refuse_cell(&best.sheet, (int)json_array_size(best.sheet.rows),
                    (int)json_array_size(best.row),
                    "a quote is out of place or never closed. A cell with a quote in it is written "
                    "as \"5\"\" gun\".");
    if (best.sheet.header < 0)
        refuse_at(file, INVALID_REQUEST,
                  "The table has no header: no row has a column \"name\". Columns are set apart by "
                  "commas, semicolons or tabs.");
    if (fitness > MOST_COLUMNS)
        refuse_at(file, LIMIT_EXCEEDED, "The table has more columns than the limit of %d.",
                  MOST_COLUMNS);
    return best.sheet;
}

int count_columns(const struct sheet *sheet, int row) {
    return (int)json_array_size(json_array_get(sheet->rows, (size_t)row));
}

const char *sheet_cell(const struct sheet *sheet, int row, int column) {
    work_spend(sheet_work(sheet), 8);
    return text_or_empty(sheet_work(sheet),
                         json_array_get(json_array_get(sheet->rows, (size_t)row), (size_t)column));
}

const char *column_letters(const struct sheet *sheet, int column) {
    return new_text(sheet_work(sheet), "%s%c",
                    column < 26 ? "" : column_letters(sheet, column / 26 - 1), 'A' + column % 26);
}

void refuse_cell(const struct sheet *sheet, int row, int column, const char *format, ...) {
    char fault[PROBLEM_TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    const char *heading = sheet_cell(sheet, sheet->header, column);
    refuse_at(sheet->file, INVALID_REQUEST, "Row %d, column %s%s: %s", row + 1,
              column_letters(sheet, column),
              heading[0] ? new_text(sheet_work(sheet), " (\"%.64s\")", heading) : "", fault);
}
