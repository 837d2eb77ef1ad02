#include "api/text/lines.h"

#include <string.h>

bool next_line(struct text *rest, struct text *line) {
    if (rest->length == 0)
        return false;
    size_t end = 0;
    while (end < rest->length && rest->bytes[end] != '\n' && rest->bytes[end] != '\r')
        end++;
    *line = (struct text){rest->bytes, end};
    if (end + 1 < rest->length && rest->bytes[end] == '\r' && rest->bytes[end + 1] == '\n')
        end++;
    *rest = text_after(*rest, end < rest->length ? end + 1 : end);
    return true;
}

size_t leading_blank(struct text text, unsigned kept) {
    if (text.length == 0)
        return 0;
    char first = text.bytes[0];
    if ((unsigned char)first < 0x80)
        return (first == '\t' && !(kept & KEEP_TABS)) || first == '\r' || first == '\n' ||
               (first == ' ' && !(kept & KEEP_SPACES));
    if (kept & KEEP_SPACES)
        return 0;
    if (text.length >= 2 && memcmp(text.bytes, "\u00a0", 2) == 0)
        return 2;
    return text.length >= 3 && memcmp(text.bytes, "\u3000", 3) == 0 ? 3 : 0;
}

struct text skip_blanks(struct text text, unsigned kept) {
    for (size_t blank; (blank = leading_blank(text, kept)) > 0;)
        text = text_after(text, blank);
    return text;
}

struct text trim_blanks(struct text text, unsigned kept) {
    text = skip_blanks(text, kept);
    for (size_t size = 1; size <= 3 && size <= text.length; size++) {
        if (leading_blank(text_after(text, text.length - size), kept) == size) {
            text.length -= size;
            size = 0;
        }
    }
    return text;
}

static size_t leading_digits(struct text text) {
    size_t count = 0;
    while (count < text.length && text.bytes[count] >= '0' && text.bytes[count] <= '9')
        count++;
    return count;
}

bool is_integer(struct text text) {
    if (text.length > 0 && text.bytes[0] == '-')
        text = text_after(text, 1);
    return text.length > 0 && leading_digits(text) == text.length;
}

int read_numbers(struct text line, int *numbers, int most) {
    int count = 0;
    for (line = trim_blanks(line, 0); line.length > 0; count++) {
        size_t digits = leading_digits(line);
        if (digits == 0 || count == most)
            return 0;
        int number = 0;
        for (size_t i = 0; i < digits; i++)
            number = number < 100000000 ? number * 10 + (line.bytes[i] - '0') : 999999999;
        numbers[count] = number;
        line = skip_blanks(text_after(line, digits), 0);
        if (line.length > 0 && line.bytes[0] == ',')
            line = skip_blanks(text_after(line, 1), 0);
    }
    return count;
}
