#include "api/text/cells.h"

#include <string.h>

#include "api/text/lines.h"

static unsigned mark_of(char byte) {
    return byte == ',' ? COMMAS : byte == ';' ? SEMICOLONS : byte == '|' ? BARS : 0;
}

unsigned punctuation_of(struct text symbol) {
    if (leading_blank(symbol, 0) == symbol.length)
        return symbol.bytes[0] == '\t' ? TABS : SPACES;
    if (symbol.length > 1)
        return 0;
    return symbol.bytes[0] == '"' ? ROW_QUOTES | CELL_QUOTES : mark_of(symbol.bytes[0]);
}

static unsigned kept_in(unsigned layout) {
    return (layout & TABS ? 0 : KEEP_TABS) | (layout & SPACES ? 0 : KEEP_SPACES);
}

// Takes the leading blanks off, and counts the tabs among them.
static int take_blanks(struct text *text, unsigned layout) {
    int tabs = 0;
    for (size_t blank; (blank = leading_blank(*text, kept_in(layout))) > 0;
         *text = text_after(*text, blank))
        tabs += text->bytes[0] == '\t';
    return tabs;
}

int indenting_tabs(struct text row, unsigned layout) {
    return take_blanks(&row, layout);
}

static bool is_between(struct text text, char mark) {
    return text.length >= 2 && text.bytes[0] == mark && text.bytes[text.length - 1] == mark;
}

static struct text inside(struct text text) {
    return (struct text){text.bytes + 1, text.length - 2};
}

struct text bare_row(struct text row, unsigned layout) {
    row = trim_blanks(row, kept_in(layout));
    if (layout & ROW_QUOTES && is_between(row, '"') && !memchr(row.bytes + 1, '"', row.length - 2))
        row = trim_blanks(inside(row), kept_in(layout));
    return layout & BARS && is_between(row, '|') ? trim_blanks(inside(row), kept_in(layout)) : row;
}

static size_t until_separator(struct text text, size_t from, unsigned layout) {
    for (size_t length = from; length < text.length; length++) {
        char byte = text.bytes[length];
        if (mark_of(byte) & layout ||
            ((signed char)byte <= ' ' && leading_blank(text_after(text, length), kept_in(layout))))
            return length;
    }
    return text.length;
}

bool row_is_split(struct text row, unsigned layout) {
    return until_separator(row, 0, layout) < row.length;
}

struct split_cell next_cell(struct text *row, unsigned layout) {
    const char *closing = layout & CELL_QUOTES && row->bytes[0] == '"'
                              ? memchr(row->bytes + 1, '"', row->length - 1)
                              : NULL;
    size_t length = until_separator(*row, closing ? (size_t)(closing - row->bytes) : 0, layout);
    struct split_cell cell = {.text = {row->bytes, length}};
    cell.quoted = closing && closing == row->bytes + length - 1;
    if (cell.quoted)
        cell.text = inside(cell.text);

    struct text gap = *row = text_after(*row, length);
    int tabs = take_blanks(row, layout);
    if (row->length > 0 && mark_of(row->bytes[0]) & layout) {
        *row = text_after(*row, 1);
        take_blanks(row, layout);
    } else if (tabs > 0) {
        cell.tab_follows = true;
        if (tabs > 1 && length > 0) // stop short, so that the next cell is the empty one
            *row = gap;
    }
    return cell;
}
