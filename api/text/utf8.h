// Just enough UTF-8.
#pragma once

#include <stddef.h>

// A stretch of text that need not end in a NUL.
struct text {
    const char *bytes;
    size_t length;
};

// The bytes in the code point that starts the text, or 0 if it is not valid UTF-8.
size_t utf8_first(struct text text);

struct text without_bom(struct text text);

static inline struct text text_after(struct text text, size_t skipped) {
    return (struct text){text.bytes + skipped, text.length - skipped};
}
