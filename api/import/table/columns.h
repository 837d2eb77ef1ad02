// What each column of a table stands for.
#pragma once

#include "api/import/fields.h"
#include "api/import/notes.h"
#include "api/import/table/sheet.h"

enum table_kind { UNIT_TABLE, WEAPON_TABLE, ITEM_TABLE, TABLE_KINDS };

extern const char *const table_kind_names[TABLE_KINDS];

// What a column gives: one of these members, or none for the names or a column with no heading.
struct column {
    const struct known_field *field;
    const char *stat, *meta;
};

struct columns {
    enum table_kind kind;
    const char *part; // what a row is: "unit", "weapon" or "item"
    struct column *list;
    int count;
    json_t *givers;         // by "part.field" or stat, the index of the column that gives it
    struct notes *warnings; // of what is likely a slip in the table
};

// `kind` is the request's, and is told from the columns if absent.
struct columns read_columns(const struct sheet *sheet, struct value kind, struct notes *notes);

bool is_absent(const char *cell);

// Whether a row below the header has more than a title, and is not the header again.
bool is_entry(const struct sheet *sheet, int row);

// Whether a row sums up the other rows.
bool is_total(const struct sheet *sheet, int row);
