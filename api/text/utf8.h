// Text, and the code points in it.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// A stretch of text that need not end in a NUL.
struct text {
    const char *bytes;
    size_t length;
};

static inline struct text text_after(struct text text, size_t skipped) {
    return (struct text){text.bytes + skipped, text.length - skipped};
}

// Reads the code point that starts a text that is not empty. Gives its length in bytes, or 0 if it
// is not valid UTF-8.
size_t utf8_decode(struct text text, int32_t *point);

// Gives utf8_decode's length alone.
static inline size_t utf8_first(struct text text) {
    return (unsigned char)text.bytes[0] < 0x80 ? 1 : utf8_decode(text, &(int32_t){0});
}

static inline struct text without_bom(struct text text) {
    return text.length >= 3 && memcmp(text.bytes, "\xef\xbb\xbf", 3) == 0 ? text_after(text, 3)
                                                                          : text;
}
