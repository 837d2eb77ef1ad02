#include "api/text/utf8.h"

#include <utf8proc.h>

size_t utf8_decode(struct text text, int32_t *point) {
    utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)text.bytes, (utf8proc_ssize_t)text.length, point);
    return length > 0 ? (size_t)length : 0;
}
