#include "api/grid/read.h"

#include <stdio.h>

#include "api/grid/layout.h"
#include "api/text/cells.h"

enum { ASCII = 128, UNSEEN = -2, MOST_LISTED = 20, SHOWN_BYTES = 32 };

// The first unknown symbol is the fault. Reading goes on only to list the others with it.
struct unknown_symbols {
    int count;
    struct value row, place;
    struct cell cell;
    char first[SHOWN_BYTES + 1];
    char others[PROBLEM_TEXT_BYTES * 2 / 3];
};

struct grid_reader {
    const struct grid_format *format;
    struct value whole;
    struct layout layout;
    struct grid grid; // its height is the rows finished
    uint16_t *row;
    int row_length;
    bool gap; // an empty row followed the last one
    struct value gap_place;
    int ascii[ASCII]; // values of the symbols seen so far
    json_t *others;
    struct unknown_symbols *unknown; // NULL until there is one
};

static const char *size_line_hint(const struct grid_reader *reader) {
    return starts_with_sizes(reader->whole)
               ? " The first row looks like a line of sizes: leave it out."
               : "";
}

static void blame_cell(struct call *call, struct cell cell) {
    call->problem->has_cell = true;
    call->problem->cell = cell;
}

static void refuse_if_unknown(const struct grid_reader *reader) {
    const struct unknown_symbols *unknown = reader->unknown;
    if (!unknown)
        return;
    blame_cell(reader->whole.call, unknown->cell);
    refuse_at(unknown->place, INVALID_REQUEST,
              "Unknown symbol \"%s\" at row %d, column %d (counting from 0).%s%s%s %s",
              unknown->first, unknown->cell.y, unknown->cell.x,
              unknown->cell.y == 0 ? size_line_hint(reader) : "", unknown->others,
              unknown->count > MOST_LISTED + 1 ? " and more."
              : unknown->count > 1             ? "."
                                               : "",
              reader->format->hint);
}

static void note_unknown(struct grid_reader *reader, const struct value *place,
                         struct text symbol) {
    int shown = (int)(symbol.length < SHOWN_BYTES ? symbol.length : SHOWN_BYTES);
    struct unknown_symbols *unknown = reader->unknown;
    if (!unknown) {
        unknown = reader->unknown = NEW_ZEROED(&place->call->work, struct unknown_symbols, 1);
        unknown->place = *place;
        unknown->row = *place->parent;
        unknown->place.parent = &unknown->row;
        unknown->cell = (struct cell){reader->row_length, reader->grid.height};
        memcpy(unknown->first, symbol.bytes, (size_t)shown);
    } else if (unknown->count <= MOST_LISTED) {
        size_t length = strlen(unknown->others);
        (void)snprintf(unknown->others + length, sizeof unknown->others - length, "%s \"%.*s\"",
                       length ? "," : " Also unknown:", shown, symbol.bytes);
    }
    if (++unknown->count > MOST_LISTED + 1)
        refuse_if_unknown(reader);
}

static noreturn void refuse_cell(const struct grid_reader *reader, struct value place,
                                 struct text symbol, const char *fault, const char *hint) {
    refuse_if_unknown(reader);
    struct cell cell = {reader->row_length, reader->grid.height};
    blame_cell(place.call, cell);
    refuse_at(place, INVALID_REQUEST, "%s \"%.*s\" at row %d, column %d (counting from 0). %s",
              fault, (int)(symbol.length < SHOWN_BYTES ? symbol.length : SHOWN_BYTES), symbol.bytes,
              cell.y, cell.x, hint);
}

// `split` says that the symbol stood between separators, where not just any word is a cell.
static int value_of(struct grid_reader *reader, const struct value *place, struct text symbol,
                    bool split) {
    const struct grid_format *format = reader->format;
    char name[MAX_TEXT_BYTES + 1];
    bool readable = symbol.length <= MAX_TEXT_BYTES && !memchr(symbol.bytes, 0, symbol.length);
    size_t length = readable ? symbol.length : 0;
    memcpy(name, symbol.bytes, length);
    name[length] = '\0';
    work_spend(&place->call->work, 16);
    json_t *seen = json_object_get(reader->others, name);
    if (seen)
        return (int)json_integer_value(seen);
    bool could_pass = format->any_symbol || format->has_otherwise;
    if (split && could_pass && !is_plain_cell(symbol) && !is_word(format, symbol))
        refuse_cell(reader, *place, symbol, "Cannot read the cell",
                    "In a row whose cells are set apart, each must be one character, a whole "
                    "number or a symbol that the request names.");
    if (could_pass && (strcmp(name, "\ufe0f") == 0 || strcmp(name, "\u200d") == 0) &&
        !is_word(format, symbol))
        refuse_cell(reader, *place, symbol, "Invisible part of an emoji",
                    "In text, each code point is a cell. Give such rows as arrays of symbols.");
    int value = name[0] ? format->value_of(format->context, name) : UNKNOWN_SYMBOL;
    if (value == UNKNOWN_SYMBOL && name[0] && format->has_otherwise)
        value = format->otherwise;
    if (value == UNKNOWN_SYMBOL)
        note_unknown(reader, place, symbol);
    if (length == 1 && (unsigned char)name[0] < ASCII) {
        reader->ascii[(unsigned char)name[0]] = value;
    } else {
        reader->others = reader->others ? reader->others : json_object();
        json_object_set_new_nocheck(reader->others, name, json_integer(value));
    }
    return value;
}

static inline void add_cell(struct grid_reader *reader, const struct value *place,
                            struct text symbol, bool split) {
    if (reader->row_length == reader->format->most_side) {
        refuse_if_unknown(reader);
        refuse_at(reader->whole, LIMIT_EXCEEDED, "Row %d is longer than the limit of %d cells.",
                  reader->grid.height, reader->format->most_side);
    }
    bool ascii = symbol.length == 1 && (unsigned char)symbol.bytes[0] < ASCII;
    int value = ascii ? reader->ascii[(unsigned char)symbol.bytes[0]] : UNSEEN;
    if (value == UNSEEN)
        value = value_of(reader, place, symbol, split);
    reader->row[reader->row_length++] = (uint16_t)value;
}

static noreturn void refuse_empty_cell(const struct grid_reader *reader, struct value place) {
    refuse_cell(reader, place, (struct text){"", 0}, "Empty cell",
                "Every cell needs a symbol, a blank one too.");
}

static void add_text_cells(struct grid_reader *reader, const struct value *place, struct text row) {
    struct layout layout = reader->layout;
    struct text rest = reader->format->verbatim ? row : bare_row(row, layout.punctuation);
    if (layout.indent >= 0 && rest.length > 0 &&
        indenting_tabs(row, layout.punctuation) > layout.indent)
        refuse_empty_cell(reader, *place);
    bool split = !reader->format->verbatim && row_is_split(rest, layout.punctuation);
    while (split && rest.length > 0) {
        struct text symbol = next_cell(&rest, layout.punctuation).text;
        if (symbol.length == 0)
            refuse_empty_cell(reader, *place);
        add_cell(reader, place, symbol, true);
    }
    while (rest.length > 0) {
        size_t length = utf8_first(rest);
        if (length == 0)
            refuse_cell(reader, *place, (struct text){rest.bytes, 1}, "Unreadable byte",
                        "The text must be UTF-8.");
        add_cell(reader, place, (struct text){rest.bytes, length}, false);
        rest = text_after(rest, length);
    }
}

static void end_row(struct grid_reader *reader, const struct value *place) {
    const struct grid_format *format = reader->format;
    struct grid *grid = &reader->grid;
    int length = reader->row_length;
    work_spend(&place->call->work, 16 + length);
    if (reader->unknown) {
        reader->row_length = 0;
        return;
    }
    if (length == 0) {
        if (grid->height > 0 && !reader->gap) {
            reader->gap = true;
            reader->gap_place = *place;
        }
        return;
    }
    if (reader->gap)
        refuse_at(reader->gap_place, INVALID_REQUEST, "Row %d is empty, but row 0 has %d cells.",
                  grid->height, grid->width);
    if (grid->height == 0) {
        grid->width = length;
        size_t rows = json_is_array(reader->whole.json)
                          ? json_array_size(reader->whole.json)
                          : json_string_length(reader->whole.json) / (size_t)length;
        rows = rows < (size_t)format->most_side ? rows : (size_t)format->most_side;
        grid->values = NEW_ARRAY(&place->call->work, uint16_t,
                                 min_int(format->most_cells, (int)rows * length));
    }
    if (length != grid->width)
        refuse_at(*place, INVALID_REQUEST, "Row %d has %d cells, but row 0 has %d.%s", grid->height,
                  length, grid->width, grid->height == 1 ? size_line_hint(reader) : "");
    if (grid->height == format->most_side)
        refuse_at(reader->whole, LIMIT_EXCEEDED, "There are more rows than the limit of %d.",
                  format->most_side);
    if (grid_area(grid) + length > format->most_cells)
        refuse_at(reader->whole, LIMIT_EXCEEDED, "There are more cells than the limit of %d.",
                  format->most_cells);
    memcpy(grid->values + grid_area(grid), reader->row, (size_t)length * sizeof *reader->row);
    grid->height++;
    reader->row_length = 0;
}

static void add_array_cells(struct grid_reader *reader, const struct value *row) {
    static const char digits[] = "0123456789";
    for (int x = 0; (size_t)x < json_array_size(row->json); x++) {
        struct value cell = item(row, x);
        json_int_t digit = json_is_integer(cell.json) ? json_integer_value(cell.json) : -1;
        if (digit >= 0 && digit <= 9) {
            add_cell(reader, &cell, (struct text){&digits[digit], 1}, false);
        } else {
            const char *symbol = read_name(cell);
            add_cell(reader, &cell, (struct text){symbol, strlen(symbol)}, false);
        }
    }
}

static void add_listed_row(struct grid_reader *reader, struct value row) {
    if (json_is_string(row.json)) {
        add_text_cells(reader, &row, row_text(row.json));
    } else if (json_is_array(row.json)) {
        add_array_cells(reader, &row);
    } else {
        refuse_if_unknown(reader);
        refuse_at(row, INVALID_REQUEST, "Row %d must be a string or an array of cells.",
                  reader->grid.height);
    }
    end_row(reader, &row);
}

struct grid read_grid(struct value value, const struct grid_format *format) {
    require(value);
    struct grid_reader reader = {.format = format, .whole = value};
    reader.layout = format->verbatim ? (struct layout){.indent = -1} : find_layout(value, format);
    reader.row = NEW_ARRAY(&value.call->work, uint16_t, format->most_side);
    for (int i = 0; i < ASCII; i++)
        reader.ascii[i] = UNSEEN;

    if (json_is_string(value.json)) {
        for (struct text rest = grid_text(value.json), line; next_grid_line(&rest, &line);) {
            add_text_cells(&reader, &value, line);
            end_row(&reader, &value);
        }
    } else if (json_is_array(value.json)) {
        for (int y = 0; (size_t)y < json_array_size(value.json); y++)
            add_listed_row(&reader, item(&value, y));
    } else {
        refuse_at(value, INVALID_REQUEST,
                  "\"%s\" must be an array of rows, or one string with a line for each row.",
                  value.key);
    }
    refuse_if_unknown(&reader);
    if (reader.grid.height == 0)
        refuse_at(value, INVALID_REQUEST, "\"%s\" is empty: it needs at least one cell in row 0.",
                  value.key);
    return reader.grid;
}
