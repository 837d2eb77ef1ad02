#include "api/grid/layout.h"

#include <limits.h>

#include "api/text/cells.h"
#include "api/text/lines.h"

struct rows {
    struct value grid;
    struct text rest; // of a grid that is one string
    size_t next;      // of one that is an array
};

struct text grid_text(json_t *grid) {
    return (struct text){json_string_value(grid), json_string_length(grid)};
}

bool next_grid_line(struct text *rest, struct text *row) {
    if (!next_line(rest, row))
        return false;
    *row = without_bom(*row);
    return true;
}

struct text row_text(json_t *string) {
    struct text text = without_bom(grid_text(string));
    // Splitting a file at LF leaves each row its CR.
    while (text.length > 0 &&
           (text.bytes[text.length - 1] == '\r' || text.bytes[text.length - 1] == '\n'))
        text.length--;
    return text;
}

static struct rows rows_of(struct value grid) {
    return (struct rows){grid, grid_text(grid.json), 0};
}

// The next row that is text, and not blank.
static bool next_row(struct rows *rows, struct text *row) {
    do {
        if (rows->next < json_array_size(rows->grid.json)) {
            json_t *json = json_array_get(rows->grid.json, rows->next++);
            *row = json_is_string(json) ? row_text(json) : (struct text){"", 0};
        } else if (!next_grid_line(&rows->rest, row)) {
            return false;
        }
        work_spend(&rows->grid.call->work, 4 + (int64_t)row->length);
    } while (skip_blanks(*row, 0).length == 0);
    return true;
}

// Where a mark could also be a cell, it sets cells apart only if what lies between are cells.
static bool is_split_by(struct work *work, const struct grid_format *format, struct text row,
                        unsigned layout, char mark) {
    if (!memchr(row.bytes, mark, row.length))
        return false;
    bool all_cells = true;
    for (row = bare_row(row, layout);
         row.length > 0 && (format->any_symbol || format->has_otherwise);) {
        struct text cell = next_cell(&row, layout).text;
        work_spend(work, 8);
        if (cell.length > 0 && !is_plain_cell(cell)) {
            if (is_word(format, cell))
                return true;
            all_cells = false;
        }
    }
    return all_cells;
}

static bool has_quoted_cell(struct text row, unsigned layout) {
    if (!memchr(row.bytes, '"', row.length))
        return false;
    for (row = bare_row(row, layout); row.length > 0;)
        if (next_cell(&row, layout).quoted)
            return true;
    return false;
}

static bool every_row_has(struct value grid, const struct grid_format *format, unsigned layout,
                          enum punctuation kind) {
    struct rows rows = rows_of(grid);
    bool all = true;
    for (struct text row; all && next_row(&rows, &row);) {
        if (kind == ROW_QUOTES)
            all = bare_row(row, layout | kind).length < bare_row(row, layout).length;
        else if (kind == CELL_QUOTES)
            all = has_quoted_cell(row, layout | kind);
        else
            all = is_split_by(&grid.call->work, format, row,
                              layout | kind | (CELL_QUOTES & ~format->declared_punctuation),
                              kind == BARS ? '|' : ';');
    }
    return all;
}

static int common_indent(struct value grid, unsigned layout) {
    struct rows rows = rows_of(grid);
    bool has_tabs = false;
    int fewest = INT_MAX;
    for (struct text row; next_row(&rows, &row);) {
        fewest = min_int(fewest, indenting_tabs(row, layout));
        if (!has_tabs && memchr(row.bytes, '\t', row.length))
            for (row = bare_row(row, layout); row.length > 0 && !has_tabs;)
                has_tabs = next_cell(&row, layout).tab_follows;
    }
    return has_tabs ? fewest : -1;
}

struct layout find_layout(struct value grid, const struct grid_format *format) {
    static const enum punctuation if_in_every_row[] = {ROW_QUOTES, SEMICOLONS, BARS, CELL_QUOTES};
    unsigned layout = (SPACES | TABS | COMMAS) & ~format->declared_punctuation;
    for (int i = 0; i < COUNT_OF(if_in_every_row); i++)
        if (!(format->declared_punctuation & if_in_every_row[i]) &&
            every_row_has(grid, format, layout, if_in_every_row[i]))
            layout |= if_in_every_row[i];
    return (struct layout){layout, common_indent(grid, layout)};
}

bool starts_with_sizes(struct value grid) {
    struct rows rows = rows_of(grid);
    struct text first;
    struct text second;
    int numbers[4];
    if (!next_row(&rows, &first) || !next_row(&rows, &second))
        return false;
    int count = read_numbers(first, numbers, COUNT_OF(numbers));
    return count > 0 && count != read_numbers(second, numbers, COUNT_OF(numbers));
}
