// Reads a grid in any of its forms: an array of strings, one string, or an array of arrays.
#pragma once

#include "api/json/reader.h"

enum { UNKNOWN_SYMBOL = -1 };

struct grid_format {
    // The value for a symbol, or UNKNOWN_SYMBOL. It is asked once for each distinct symbol.
    int (*value_of)(void *context, const char *symbol);
    void *context;
    const char *hint; // follows the complaint about an unknown symbol
    int most_side, most_cells;
    bool space_is_symbol, comma_is_symbol;
    bool verbatim; // rows are neither trimmed nor split
};

struct grid read_grid(struct value value, const struct grid_format *format);

// One symbol, as a request declares it.
const char *read_symbol(struct value value);

// Notes a symbol that the request declares, in case it is one that would set cells apart.
void declare_symbol(struct grid_format *format, const char *symbol);
