// What a game's grid may hold.
#pragma once

#include "api/json/reader.h"

enum { UNKNOWN_SYMBOL = -1 };

struct grid_format {
    // The value for a symbol, or UNKNOWN_SYMBOL. If `any_symbol`, it is asked once for each.
    int (*value_of)(void *context, const char *symbol);
    void *context;
    const char *hint; // follows the complaint about an unknown symbol
    int most_side, most_cells;
    bool any_symbol; // every character has a value, as the letters of a puzzle do
    bool verbatim;   // rows are neither trimmed nor split
    bool has_otherwise;
    int otherwise; // the value of every unknown symbol

    // Kept by declare_symbol.
    unsigned declared_punctuation;
    json_t *declared_words;
};

// One symbol, as a request declares it.
const char *read_symbol(struct value value);

// Notes a symbol that the request declares, since that bears on how rows are split.
void declare_symbol(struct grid_format *format, const char *symbol);

// Whether text of several characters is one symbol: a declared one, or a name that has a value.
bool is_word(const struct grid_format *format, struct text text);

// Whether text is a cell in any grid: one character, or a whole number.
bool is_plain_cell(struct text text);
