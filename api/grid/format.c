#include "api/grid/format.h"

#include "api/text/cells.h"
#include "api/text/lines.h"

const char *read_symbol(struct value value) {
    const char *symbol = read_name(value);
    if (!symbol[0])
        refuse_at(value, INVALID_REQUEST, "A symbol cannot be empty.");
    return symbol;
}

bool is_plain_cell(struct text text) {
    return text.length > 0 && (utf8_first(text) == text.length || is_integer(text));
}

void declare_symbol(struct grid_format *format, const char *symbol) {
    struct text text = {symbol, strlen(symbol)};
    format->declared_punctuation |= punctuation_of(text);
    if (format->any_symbol && !is_plain_cell(text)) {
        format->declared_words = format->declared_words ? format->declared_words : json_object();
        json_object_set_new_nocheck(format->declared_words, symbol, json_true());
    }
}

bool is_word(const struct grid_format *format, struct text text) {
    char name[MAX_TEXT_BYTES + 1];
    if (text.length == 0 || text.length > MAX_TEXT_BYTES || memchr(text.bytes, 0, text.length))
        return false;
    *((char *)memcpy(name, text.bytes, text.length) + text.length) = '\0';
    return format->any_symbol ? json_object_get(format->declared_words, name) != NULL
                              : format->value_of(format->context, name) != UNKNOWN_SYMBOL;
}
