// The library's qsort, against dealing the items out key by key.
#include <criterion/criterion.h>
#include <string.h>

#include "core/base/random.h"
#include "tests/library/failing_malloc.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's name
void __wrap_qsort(void *items, size_t count, size_t size,
                  int (*compare)(const void *, const void *));

struct item {
    short key, place, padding;
};

static int compare_keys(const void *a, const void *b) {
    return ((const struct item *)a)->key - ((const struct item *)b)->key;
}

Test(sort, equal_items_keep_their_order_with_or_without_memory) {
    enum { MOST = 400, KEYS = 20 };
    struct random random = {1};
    for (int count = 0; count < MOST; count++) {
        struct item items[MOST], wanted[MOST], *next = wanted;
        for (int i = 0; i < count; i++)
            items[i] = (struct item){(short)random_below(&random, KEYS), (short)i, 0};
        for (int key = 0; key < KEYS; key++)
            for (int i = 0; i < count; i++)
                if (items[i].key == key)
                    *next++ = items[i];
        allocations_left = count % 2 ? 0 : -1;
        __wrap_qsort(items, (size_t)count, sizeof *items, compare_keys);
        allocations_left = -1;
        cr_assert(memcmp(items, wanted, (size_t)count * sizeof *items) == 0, "%d items", count);
    }
}
