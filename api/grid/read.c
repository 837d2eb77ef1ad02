#include "api/grid.h"

#include "api/text/lines.h"

enum { ASCII = 128, UNSEEN = -2 };

struct grid_reader {
    const struct grid_format *format;
    struct value whole;
    struct grid grid; // its height is the rows finished
    uint16_t *row;
    int row_length;
    bool gap; // an empty row followed the last one
    struct value gap_place;
    int ascii[ASCII]; // values of the symbols seen so far
    json_t *others;
};

static noreturn void refuse_cell(const struct grid_reader *reader, struct value place,
                                 struct text symbol, const char *fault, const char *hint) {
    struct cell cell = {reader->row_length, reader->grid.height};
    place.call->problem->has_cell = true;
    place.call->problem->cell = cell;
    refuse_at(place, INVALID_REQUEST, "%s \"%.*s\" at row %d, column %d (counting from 0). %s",
              fault, (int)(symbol.length < 32 ? symbol.length : 32), symbol.bytes, cell.y, cell.x,
              hint);
}

static int value_of(struct grid_reader *reader, const struct value *place, struct text symbol) {
    char name[MAX_TEXT_BYTES + 1];
    size_t length = symbol.length <= MAX_TEXT_BYTES ? symbol.length : 0;
    memcpy(name, symbol.bytes, length);
    name[length] = '\0';
    work_spend(&place->call->work, 16);
    json_t *seen = json_object_get(reader->others, name);
    if (seen)
        return (int)json_integer_value(seen);
    const struct grid_format *format = reader->format;
    int value = name[0] ? format->value_of(format->context, name) : UNKNOWN_SYMBOL;
    if (value == UNKNOWN_SYMBOL)
        refuse_cell(reader, *place, symbol, "Unknown symbol", format->hint);
    if (symbol.length == 1 && (unsigned char)name[0] < ASCII) {
        reader->ascii[(unsigned char)name[0]] = value;
    } else {
        reader->others = reader->others ? reader->others : json_object();
        json_object_set_new_nocheck(reader->others, name, json_integer(value));
    }
    return value;
}

static inline void add_cell(struct grid_reader *reader, const struct value *place,
                            struct text symbol) {
    if (reader->row_length == reader->format->most_side)
        refuse_at(reader->whole, LIMIT_EXCEEDED, "Row %d is longer than the limit of %d cells.",
                  reader->grid.height, reader->format->most_side);
    bool ascii = symbol.length == 1 && (unsigned char)symbol.bytes[0] < ASCII;
    int value = ascii ? reader->ascii[(unsigned char)symbol.bytes[0]] : UNSEEN;
    if (value == UNSEEN)
        value = value_of(reader, place, symbol);
    reader->row[reader->row_length++] = (uint16_t)value;
}

static bool starts_with_comma(const struct grid_format *format, struct text text) {
    return text.length > 0 && text.bytes[0] == ',' && !format->comma_is_symbol;
}

// The bytes before the first blank or comma that sets cells apart.
static size_t until_separator(const struct grid_format *format, struct text text) {
    for (size_t length = 0; length < text.length; length++) {
        signed char byte = (signed char)text.bytes[length];
        if (byte > ' ' && byte != ',')
            continue;
        struct text rest = text_after(text, length);
        if (starts_with_comma(format, rest) || leading_blank(rest, format->space_is_symbol))
            return length;
    }
    return text.length;
}

static void add_separated_cells(struct grid_reader *reader, const struct value *place,
                                struct text rest) {
    const struct grid_format *format = reader->format;
    while (rest.length > 0) {
        struct text symbol = {rest.bytes, until_separator(format, rest)};
        if (symbol.length == 0 || (utf8_first(symbol) != symbol.length && !is_integer(symbol)))
            refuse_cell(reader, *place, symbol, "Cannot read the cell",
                        "In a row with blanks or commas, each cell between them must be one "
                        "character or a whole number.");
        add_cell(reader, place, symbol);
        rest = skip_blanks(text_after(rest, symbol.length), format->space_is_symbol);
        if (starts_with_comma(format, rest))
            rest = skip_blanks(text_after(rest, 1), format->space_is_symbol);
    }
}

static void add_text_cells(struct grid_reader *reader, const struct value *place,
                           struct text rest) {
    const struct grid_format *format = reader->format;
    if (!format->verbatim) {
        rest = trim_blanks(rest, format->space_is_symbol);
        if (until_separator(format, rest) < rest.length) {
            add_separated_cells(reader, place, rest);
            return;
        }
    }
    while (rest.length > 0) {
        size_t length = (unsigned char)rest.bytes[0] < ASCII ? 1 : utf8_first(rest);
        if (length == 0)
            refuse_cell(reader, *place, (struct text){rest.bytes, 1}, "Unreadable byte",
                        "The text must be UTF-8.");
        add_cell(reader, place, (struct text){rest.bytes, length});
        rest = text_after(rest, length);
    }
}

static void end_row(struct grid_reader *reader, const struct value *place) {
    const struct grid_format *format = reader->format;
    struct grid *grid = &reader->grid;
    int length = reader->row_length;
    work_spend(&place->call->work, 16 + length);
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
        refuse_at(*place, INVALID_REQUEST, "Row %d has %d cells, but row 0 has %d.", grid->height,
                  length, grid->width);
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

static struct text text_of(json_t *string) {
    return without_bom((struct text){json_string_value(string), json_string_length(string)});
}

static void add_array_cells(struct grid_reader *reader, const struct value *row) {
    static const char digits[] = "0123456789";
    for (int x = 0; (size_t)x < json_array_size(row->json); x++) {
        struct value cell = item(row, x);
        json_int_t digit = json_is_integer(cell.json) ? json_integer_value(cell.json) : -1;
        if (digit >= 0 && digit <= 9) {
            add_cell(reader, &cell, (struct text){&digits[digit], 1});
        } else {
            const char *symbol = read_name(cell);
            add_cell(reader, &cell, (struct text){symbol, strlen(symbol)});
        }
    }
}

static void add_listed_row(struct grid_reader *reader, struct value row) {
    if (json_is_string(row.json)) {
        struct text text = text_of(row.json);
        // Splitting a file at LF leaves each row its CR.
        while (text.length > 0 &&
               (text.bytes[text.length - 1] == '\r' || text.bytes[text.length - 1] == '\n'))
            text.length--;
        add_text_cells(reader, &row, text);
    } else if (json_is_array(row.json)) {
        add_array_cells(reader, &row);
    } else {
        refuse_at(row, INVALID_REQUEST, "Row %d must be a string or an array of cells.",
                  reader->grid.height);
    }
    end_row(reader, &row);
}

struct grid read_grid(struct value value, const struct grid_format *format) {
    require(value);
    struct grid_reader reader = {.format = format, .whole = value};
    reader.row = NEW_ARRAY(&value.call->work, uint16_t, format->most_side);
    for (int i = 0; i < ASCII; i++)
        reader.ascii[i] = UNSEEN;

    if (json_is_string(value.json)) {
        for (struct text rest = text_of(value.json), line; next_line(&rest, &line);) {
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
    if (reader.grid.height == 0)
        refuse_at(value, INVALID_REQUEST, "\"%s\" is empty: it needs at least one cell in row 0.",
                  value.key);
    return reader.grid;
}

const char *read_symbol(struct value value) {
    const char *symbol = read_name(value);
    if (!symbol[0])
        refuse_at(value, INVALID_REQUEST, "A symbol cannot be empty.");
    return symbol;
}

void declare_symbol(struct grid_format *format, const char *symbol) {
    struct text text = {symbol, strlen(symbol)};
    format->space_is_symbol |= leading_blank(text, false) == text.length;
    format->comma_is_symbol |= strcmp(symbol, ",") == 0;
}
