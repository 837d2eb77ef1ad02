#include "api/import/file/strings.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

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

json_t *typed_value(json_t *json) {
    if (!json_is_string(json))
        return json;
    json_t *value = json_loads(json_string_value(json), JSON_DECODE_ANY, NULL);
    return value && !json_is_null(value) ? value : json;
}

// The categories of letters, of the marks that join them, and of numbers lie in one run.
static bool is_letter_or_digit(int32_t point) {
    utf8proc_category_t category = utf8proc_category(point);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

const char *snake_case(struct work *work, const char *text) {
    size_t size = strlen(text);
    work_spend(work, 8 * (int64_t)size);
    uint8_t *name = NEW_ARRAY(work, uint8_t, 2 * size + 1); // lower case can be longer
    uint8_t *end = name;
    for (const uint8_t *next = (const uint8_t *)text; *next;) {
        int32_t point;
        utf8proc_ssize_t length = utf8proc_iterate(next, -1, &point);
        next += length > 0 ? length : 1;
        if (length > 0 && is_letter_or_digit(point))
            end += utf8proc_encode_char(utf8proc_tolower(point), end);
        else if (end == name || end[-1] != '_')
            *end++ = '_';
    }
    *end = '\0';
    return (const char *)name;
}

static bool is_word(const char *name, const char *word) {
    for (;; name++, word++) {
        name += strspn(name, " _-.");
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

bool is_plainly_one_of(const char *name, const char *words) {
    return !strchr(name, '_') && is_one_of(name, words);
}
