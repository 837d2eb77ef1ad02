// The cells of a table, as a spreadsheet saves it.
#pragma once

#include "api/json/reader.h"

struct sheet {
    struct value file; // where faults point
    json_t *rows;      // lists of trimmed strings. Empty rows are kept, so that numbers are right
    int header;        // the first row with a name column
    int name_column;
};

// Tells commas, semicolons and tabs apart by which of them gives a header.
struct sheet read_sheet(struct value file, struct text text);

int count_columns(const struct sheet *sheet, int row);

// "" past the end of its row.
const char *sheet_cell(const struct sheet *sheet, int row, int column);

// As a spreadsheet heads it: "A", "B", "AA".
const char *column_letters(const struct sheet *sheet, int column);

// The message follows the cell's place. Rows and columns count from 0.
PRINTF_LIKE(4, 5)
noreturn void refuse_cell(const struct sheet *sheet, int row, int column, const char *format, ...);
