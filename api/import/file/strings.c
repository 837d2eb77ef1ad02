#include "api/import/file/strings.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "api/text/lines.h"

// Far past any name that a request may have.
enum { LONGEST_TEXT = 1024 };

char *new_text(struct work *work, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    work_spend(work, 64 + (int64_t)size);
    char *text = NEW_ARRAY(work, char, size);
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

const char *text_in(struct work *work, const json_t *json) {
    if (json_is_number(json))
        return new_text(work, "%.16g", json_number_value(json));
    const char *text = json_string_value(json);
    return text && text[0] ? text : NULL;
}

const char *text_or_empty(struct work *work, const json_t *json) {
    const char *text = text_in(work, json);
    return text ? text : "";
}

const char *trimmed(struct work *work, const char *text) {
    struct text core = trim_blanks((struct text){text, strlen(text)}, 0);
    return new_text(work, "%.*s", (int)core.length, core.bytes);
}

json_t *typed_value(json_t *json) {
    const char *text = json_string_value(json);
    if (!text || !text[0])
        return json;
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    if (!value && !text[strspn(text, "0123456789+-.")]) { // ".5" and "+2" are not JSON
        char *end;
        double number = strtod(text, &end);
        value = *end ? NULL : json_real(number);
    }
    return value && !json_is_null(value) ? value : json;
}

json_t *split_names(struct work *work, const char *text, const char *separators) {
    json_t *names = json_array();
    while (*text) {
        size_t length = strcspn(text, separators);
        work_spend(work, 16 + (int64_t)length);
        struct text name = trim_blanks((struct text){text, length}, 0);
        if (name.length > 0)
            json_array_append_new(names, json_stringn_nocheck(name.bytes, name.length));
        text += length + (text[length] != '\0');
    }
    return names;
}

// The categories of letters, of the marks that join them, and of numbers lie in one run.
static bool is_letter_or_digit(int32_t point) {
    utf8proc_category_t category = utf8proc_category(point);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

// The composed code points of a text with no blanks at its ends, and then a 0.
static const int32_t *code_points(struct work *work, const char *text, utf8proc_option_t options) {
    struct text core = trim_blanks((struct text){text, strlen(text)}, 0);
    const uint8_t *bytes = (const uint8_t *)core.bytes;
    utf8proc_ssize_t length = (utf8proc_ssize_t)core.length;
    options |= UTF8PROC_COMPOSE | UTF8PROC_STABLE;
    work_spend(work, 32 * length);
    // Putting marks in order takes the square of their number.
    length = length < LONGEST_TEXT ? length : LONGEST_TEXT;
    while (length > 0 && (size_t)length < core.length && (bytes[length] & 0xc0) == 0x80)
        length--;
    utf8proc_ssize_t count = utf8proc_decompose(bytes, length, NULL, 0, options);
    int32_t *points = NEW_ZEROED(work, int32_t, count > 0 ? count + 1 : 1);
    if (count > 0) {
        utf8proc_decompose(bytes, length, points, count, options);
        points[utf8proc_normalize_utf32(points, count, options)] = 0;
    }
    return points;
}

static const char *join_words(struct work *work, const int32_t *points, bool parts_humps,
                              bool in_ascii) {
    enum { MOST_BYTES = 8 }; // for one code point
    size_t count = 0;
    while (points[count])
        count++;
    char *name = NEW_ARRAY(work, char, MOST_BYTES *count + 1);
    char *end = name;
    for (size_t i = 0; i < count; i++) {
        int32_t lower = utf8proc_tolower(points[i]);
        bool counts = is_letter_or_digit(lower);
        bool is_hump = parts_humps && i > 0 && lower != points[i] &&
                       (utf8proc_islower(points[i - 1]) || utf8proc_islower(points[i + 1]));
        if ((!counts || is_hump) && (end == name || end[-1] != '_'))
            *end++ = '_';
        if (counts && in_ascii && lower > 0x7f)
            end += snprintf(end, MOST_BYTES, "u%x", (unsigned)lower);
        else if (counts)
            end += utf8proc_encode_char(lower, (uint8_t *)end);
    }
    *end = '\0';
    return name;
}

const char *snake_case(struct work *work, const char *text) {
    return join_words(work, code_points(work, text, 0), false, false);
}

json_t *words_of(struct work *work, const char *text) {
    return split_names(work, join_words(work, code_points(work, text, 0), true, false),
                       "_0123456789");
}

const char *identifier_for(struct work *work, const char *text) {
    const char *name = join_words(work, code_points(work, text, UTF8PROC_STRIPMARK), false, true);
    return name[0] >= '0' && name[0] <= '9' ? new_text(work, "_%s", name) : name;
}

static bool is_word(const char *name, const char *word) {
    for (;; name++, word++) {
        name += strspn(name, " _-.\r\n");
        word += *word == '_';
        if (!*word || *word == ' ')
            return !*name;
        if (*word != (*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name))
            return false;
    }
}

bool is_one_of(const char *name, const char *words) {
    enum { LONGEST_NAME = 64 };
    if (strnlen(name, LONGEST_NAME) == LONGEST_NAME)
        return false;
    for (const char *word = words; *word; word += strspn(word, " ")) {
        if (is_word(name, word))
            return true;
        word += strcspn(word, " ");
    }
    return false;
}
