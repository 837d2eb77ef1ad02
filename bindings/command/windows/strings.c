// What the command uses of <string.h>, and Windows lacks.
#include "bindings/command/beyond_linux.h"

char *windows_strndup(const char *text, size_t most) {
    size_t length = strnlen(text, most);
    char *copy = calloc(length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

char *windows_strcasestr(const char *text, const char *part) {
    for (; strncasecmp(text, part, strlen(part)) != 0; text++)
        if (!*text)
            return NULL;
    return (char *)text;
}
