// Splits a row of pasted text into cells.
#pragma once

#include <stdbool.h>

#include "api/text/utf8.h"

// Characters that lay a row out, unless the request has made them symbols.
enum punctuation {
    SPACES = 1,
    TABS = 2,
    COMMAS = 4,
    SEMICOLONS = 8,
    BARS = 16,
    ROW_QUOTES = 32,
    CELL_QUOTES = 64,
};

// The punctuation that a symbol would otherwise be, or 0.
unsigned punctuation_of(struct text symbol);

// In what follows, `layout` is the set of punctuation in force.

// Without the blanks, quotes or bars round it.
struct text bare_row(struct text row, unsigned layout);

// Whether anything in a bare row sets cells apart.
bool row_is_split(struct text row, unsigned layout);

struct split_cell {
    struct text text; // empty between two tabs or marks
    bool quoted;
    bool tab_follows;
};

// Takes the first cell off a bare row that is not empty.
struct split_cell next_cell(struct text *row, unsigned layout);

// The tabs among the blanks that start a row.
int indenting_tabs(struct text row, unsigned layout);
