// Looks over the text rows of a grid to tell how they are laid out.
#pragma once

#include "api/grid/format.h"

struct layout {
    unsigned punctuation; // in force; see api/text/cells.h
    int indent;           // in a tab-separated grid, the fewest tabs that start a row; else -1
};

// `grid` is a string or an array.
struct layout find_layout(struct value grid, const struct grid_format *format);

// Whether the first row is a few numbers and the second is not the same.
bool starts_with_sizes(struct value grid);

// The text of a grid that is one string. It is empty for an array.
struct text grid_text(json_t *grid);

// Takes the first row off such a text, without a BOM or a line end.
bool next_grid_line(struct text *rest, struct text *row);

// The text of a row given as a string, without a BOM or a line end.
struct text row_text(json_t *string);
