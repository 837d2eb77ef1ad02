// Sorting that gives one result with every C library.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "core/base/assert.h"

// C libraries leave equal items in different orders, and that could choose between equally good
// answers. So `compare` must tell apart any two items that differ.
static inline void sort_items(void *items, size_t count, size_t size,
                              int (*compare)(const void *, const void *)) {
    if (count < 2)
        return;
    qsort(items, count, size, compare);
    for (const char *item = items; --count > 0; item += size)
        ASSERT(compare(item, item + size) < 0 || memcmp(item, item + size, size) == 0);
}
