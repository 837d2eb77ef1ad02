// Writes JSON text as it goes, which is many times faster than building a tree to print.
//
// Each function takes the key to write first: a plain ASCII name, or NULL inside an array or after
// write_key. Running out of memory, time or room aborts the work.
#pragma once

#include <string.h>

#include "api/text/utf8.h"
#include "core/base/grid.h"
#include "core/base/work.h"

struct writer {
    struct work *work;
    char *text; // from malloc, since it outlives the work
    size_t length, capacity, limit;
    bool overflowed; // the limit was the reason for aborting
};

void writer_grow(struct writer *out, size_t extra);

// Room for so many more bytes.
static inline char *writer_room(struct writer *out, size_t extra) {
    if (extra > out->capacity - out->length)
        writer_grow(out, extra);
    return out->text + out->length;
}

// Writes a comma if one is due, and the key; leaves room for `extra` bytes and says where.
static inline char *writer_start(struct writer *out, const char *key, size_t extra) {
    size_t key_length = key ? strlen(key) : 0;
    char *next = writer_room(out, key_length + 4 + extra);
    if (out->length > 0 && next[-1] != '{' && next[-1] != '[' && next[-1] != ':')
        *next++ = ',';
    if (key) {
        *next++ = '"';
        next = (char *)memcpy(next, key, key_length) + key_length;
        *next++ = '"';
        *next++ = ':';
    }
    out->length = (size_t)(next - out->text);
    return next;
}

void write_raw(struct writer *out, struct text text);

// A key that comes from the user.
void write_key(struct writer *out, const char *key);

void begin_object(struct writer *out, const char *key);
void end_object(struct writer *out);
void begin_array(struct writer *out, const char *key);
void end_array(struct writer *out);

void write_null(struct writer *out, const char *key);
void write_bool(struct writer *out, const char *key, bool value);
void write_int(struct writer *out, const char *key, int64_t value);
void write_int_or_null(struct writer *out, const char *key, int64_t value, bool present);

// value / 10^decimals, exactly and with no trailing zeros.
void write_decimal(struct writer *out, const char *key, int64_t value, int decimals);

// Rounded to 14 significant digits, which hides the noise of floating-point sums.
void write_real(struct writer *out, const char *key, double value);

// NULL is written as null, and bytes that are not UTF-8 as U+FFFD.
void write_string(struct writer *out, const char *key, const char *value);

// Begins an object with the cell's x and y, for the caller to add to and end.
void begin_cell(struct writer *out, const char *key, struct cell cell);
void write_cell(struct writer *out, const char *key, struct cell cell);
void write_cells(struct writer *out, const char *key, struct cell_list list);

// An empty list is written as null.
void write_path(struct writer *out, const char *key, struct cell_list path);
