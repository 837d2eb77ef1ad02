#include "server/complain.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "api/text/utf8.h"
#include "core/base/numbers.h"

static bool is_control(struct text character) {
    // C0; DEL and C1; marks of direction; line ends, embeddings and overrides; isolates.
    static const unsigned ranges[][2] = {{0, 0x1f},        {0x7f, 0x9f},     {0x61c, 0x61c},
                                         {0x200e, 0x200f}, {0x2028, 0x202e}, {0x2066, 0x2069}};
    const unsigned char *bytes = (const unsigned char *)character.bytes;
    unsigned point = bytes[0] & (0xffU >> character.length);
    for (size_t i = 1; i < character.length; i++)
        point = point << 6 | (bytes[i] & 0x3fU);
    for (int i = 0; i < COUNT_OF(ranges); i++)
        if (point >= ranges[i][0] && point <= ranges[i][1])
            return true;
    return false;
}

void mask_controls(char *text) {
    for (struct text rest = {text, strlen(text)}; rest.length > 0;) {
        size_t length = utf8_first(rest);
        if (length > 0 && !is_control((struct text){rest.bytes, length}))
            text = (char *)memmove(text, rest.bytes, length) + length;
        else
            *text++ = '?';
        rest = text_after(rest, length > 0 ? length : 1);
    }
    *text = '\0';
}

void print_masked(FILE *out, const char *prefix, const char *format, va_list arguments) {
    char line[4096];
    (void)vsnprintf(line, sizeof line, format, arguments);
    mask_controls(line);
    (void)fprintf(out, "%s%s\n", prefix, line);
}

bool complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_masked(stderr, "tilewise: ", format, arguments);
    va_end(arguments);
    return false;
}
