#include "api/json/peek.h"

#include <stdlib.h>
#include <string.h>

#include "api/text/lines.h"

// The length of the string that starts the text, quotes included.
static size_t string_length(struct text text) {
    size_t end = 1;
    while (end < text.length && text.bytes[end] != '"')
        end += text.bytes[end] == '\\' ? 2 : 1;
    return end < text.length ? end + 1 : text.length;
}

static int time_limit_in(struct text value, const struct limits *limits, int fallback) {
    char number[64] = {0};
    if (value.length >= sizeof number)
        value.length = sizeof number - 1;
    char *end;
    double limit = strtod(memcpy(number, value.bytes, value.length), &end);
    if (end == number)
        return fallback;
    bool whole = *end != '\0'; // else the number may go on
    return whole && limit >= 1 && limit < limits->time_limit_ms ? (int)limit
                                                                : limits->time_limit_ms;
}

int peek_time_limit(struct text body, const struct limits *limits, int fallback) {
    static const char key[] = "\"time_limit_ms\"";
    for (int depth = 0; body.length > 0;) {
        char first = body.bytes[0];
        depth += (first == '{' || first == '[') - (first == '}' || first == ']');
        struct text token = {body.bytes, first == '"' ? string_length(body) : 1};
        body = text_after(body, token.length);
        if (first != '"' || depth != 1)
            continue;
        body = skip_blanks(body, 0);
        if (body.length == 0 || body.bytes[0] != ':')
            continue;
        if (memchr(token.bytes, '\\', token.length)) // an escaped key could be the one
            return limits->time_limit_ms;
        if (token.length == sizeof key - 1 && memcmp(token.bytes, key, token.length) == 0)
            return time_limit_in(skip_blanks(text_after(body, 1), 0), limits, fallback);
    }
    return fallback;
}
