#include "api/json/writer.h"

#include <math.h>
#include <stdio.h>

enum { FIRST_CAPACITY = 1000, NUMBER_ROOM = 48, SIGNIFICANT_DIGITS = 14 };

void writer_grow(struct writer *out, size_t extra) {
    if (out->length + extra > out->limit) {
        out->overflowed = true;
        work_abort(out->work, WORK_OVER_MEMORY_CAP);
    }
    size_t capacity = out->capacity ? 2 * out->capacity : FIRST_CAPACITY;
    capacity = capacity < out->length + extra ? out->length + extra : capacity;
    capacity = capacity > out->limit ? out->limit : capacity;
    if (!arena_charge(&out->work->arena, capacity - out->capacity))
        work_abort(out->work, WORK_OVER_MEMORY_CAP);
    char *text = realloc(out->text, capacity);
    if (!text)
        work_abort(out->work, WORK_NO_MEMORY);
    out->text = text;
    out->capacity = capacity;
}

static void finish_at(struct writer *out, const char *end) {
    out->length = (size_t)(end - out->text);
}

static char *put(char *next, const char *text) {
    size_t length = strlen(text);
    return (char *)memcpy(next, text, length) + length;
}

static char *put_digits(char *next, uint64_t value, int at_least) {
    int count = 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        count++;
    count = max_int(count, at_least);
    for (int i = count - 1; i >= 0; i--, value /= 10)
        next[i] = (char)('0' + value % 10);
    return next + count;
}

static void write_word(struct writer *out, const char *key, const char *word) {
    finish_at(out, put(writer_start(out, key, strlen(word)), word));
}

void write_raw(struct writer *out, struct text text) {
    memcpy(writer_room(out, text.length), text.bytes, text.length);
    out->length += text.length;
}

void write_key(struct writer *out, const char *key) {
    write_string(out, NULL, key);
    write_raw(out, (struct text){":", 1});
}

void begin_object(struct writer *out, const char *key) {
    write_word(out, key, "{");
}

void end_object(struct writer *out) {
    write_raw(out, (struct text){"}", 1});
    work_spend(out->work, 8);
}

void begin_array(struct writer *out, const char *key) {
    write_word(out, key, "[");
}

void end_array(struct writer *out) {
    write_raw(out, (struct text){"]", 1});
}

void write_null(struct writer *out, const char *key) {
    write_word(out, key, "null");
}

void write_bool(struct writer *out, const char *key, bool value) {
    write_word(out, key, value ? "true" : "false");
}

void write_int(struct writer *out, const char *key, int64_t value) {
    write_decimal(out, key, value, 0);
}

void write_int_or_null(struct writer *out, const char *key, int64_t value, bool present) {
    if (present)
        write_int(out, key, value);
    else
        write_null(out, key);
}

void write_decimal(struct writer *out, const char *key, int64_t value, int decimals) {
    char *next = writer_start(out, key, NUMBER_ROOM);
    uint64_t digits = value < 0 ? -(uint64_t)value : (uint64_t)value;
    for (; decimals > 0 && digits % 10 == 0; decimals--)
        digits /= 10;
    if (value < 0)
        *next++ = '-';
    next = put_digits(next, digits, decimals + 1);
    if (decimals > 0) {
        memmove(next - decimals + 1, next - decimals, (size_t)decimals);
        next++ [-decimals] = '.';
    }
    finish_at(out, next);
}

void write_real(struct writer *out, const char *key, double value) {
    double size = fabs(value);
    if (size != 0 && !(size >= 1e-7 && size < 10)) {
        char *next = writer_start(out, key, NUMBER_ROOM);
        finish_at(out, next + snprintf(next, NUMBER_ROOM, "%.*g", SIGNIFICANT_DIGITS, value));
        return;
    }
    // Probabilities come this way, which is several times faster than printf.
    int decimals = SIGNIFICANT_DIGITS - 1;
    double scale = 1e13;
    for (; size != 0 && size * scale < 1e13; decimals++)
        scale *= 10;
    write_decimal(out, key, llround(value * scale), decimals);
}

void write_string(struct writer *out, const char *key, const char *value) {
    if (!value) {
        write_null(out, key);
        return;
    }
    struct text rest = {value, strlen(value)};
    char *next = writer_start(out, key, 6 * rest.length + 2);
    work_spend(out->work, (int64_t)rest.length);
    *next++ = '"';
    while (rest.length > 0) {
        unsigned char first = (unsigned char)rest.bytes[0];
        size_t size = utf8_first(rest);
        if (first == '"' || first == '\\')
            *next++ = '\\';
        if (size == 0)
            next = put(next, "\ufffd");
        else if (first < ' ' || first == 0x7f)
            next += snprintf(next, 7, "\\u%04x", first);
        else
            for (size_t i = 0; i < size; i++)
                *next++ = rest.bytes[i];
        rest = text_after(rest, size ? size : 1);
    }
    *next++ = '"';
    finish_at(out, next);
}

void begin_cell(struct writer *out, const char *key, struct cell cell) {
    char *next = writer_start(out, key, NUMBER_ROOM);
    next = put_digits(put(next, "{\"x\":"), (unsigned)cell.x, 1);
    finish_at(out, put_digits(put(next, ",\"y\":"), (unsigned)cell.y, 1));
}

void write_cell(struct writer *out, const char *key, struct cell cell) {
    begin_cell(out, key, cell);
    end_object(out);
}

void write_cells(struct writer *out, const char *key, struct cell_list list) {
    begin_array(out, key);
    for (int i = 0; i < list.count; i++)
        write_cell(out, NULL, list.cells[i]);
    end_array(out);
}

void write_path(struct writer *out, const char *key, struct cell_list path) {
    if (path.count == 0)
        write_null(out, key);
    else
        write_cells(out, key, path);
}
