#include "server/complain.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

bool complain(const char *format, ...) {
    char line[4096];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *next = line; *next; next++)
        if (iscntrl((unsigned char)*next))
            *next = '?';
    (void)fprintf(stderr, "tilewise: %s\n", line);
    return false;
}
