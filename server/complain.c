#include "server/complain.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "api/text/utf8.h"
#include "core/base/numbers.h"

static bool is_control(int32_t point) {
    // C0; DEL and C1; marks of direction; line ends, embeddings and overrides; isolates.
    static const int32_t ranges[][2] = {{0, 0x1f},        {0x7f, 0x9f},     {0x61c, 0x61c},
                                        {0x200e, 0x200f}, {0x2028, 0x202e}, {0x2066, 0x2069}};
    for (int i = 0; i < COUNT_OF(ranges); i++)
        if (point >= ranges[i][0] && point <= ranges[i][1])
            return true;
    return false;
}

void mask_controls(char *text) {
    for (struct text rest = {text, strlen(text)}; rest.length > 0;) {
        int32_t point;
        size_t length = utf8_decode(rest, &point);
        if (length > 0 && !is_control(point))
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
