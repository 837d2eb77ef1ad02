// The library's qsort, by the linker's --wrap. C libraries leave equal items in different orders,
// and that order can choose between equally good answers. This merge sort keeps them as they came,
// as glibc's does for the server.
#include <stdlib.h>
#include <string.h>

typedef int comparison(const void *first, const void *second);

enum { STACK_BYTES = 1024 };

static void merge_sort(char *items, size_t count, size_t size, comparison *compare, char *spare) {
    if (count < 2)
        return;
    char *middle = items + count / 2 * size;
    char *end = items + count * size;
    merge_sort(items, count / 2, size, compare, spare);
    merge_sort(middle, count - count / 2, size, compare, spare);
    char *out = spare;
    char *right = middle;
    for (char *left = items; left < middle; out += size) {
        char **next = right < end && compare(left, right) > 0 ? &right : &left;
        memcpy(out, *next, size);
        *next += size;
    }
    memcpy(items, spare, (size_t)(out - spare));
}

// Slow, but needs no memory.
static void insertion_sort(char *items, size_t count, size_t size, comparison *compare) {
    for (size_t i = 1; i < count; i++)
        for (char *item = items + i * size; item > items && compare(item - size, item) > 0;
             item -= size)
            for (char *byte = item; byte < item + size; byte++) {
                char moved = *byte;
                *byte = *(byte - size);
                *(byte - size) = moved;
            }
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's name
void __wrap_qsort(void *items, size_t count, size_t size, comparison *compare) {
    char on_stack[STACK_BYTES];
    char *spare = count * size <= sizeof on_stack ? on_stack : malloc(count * size);
    if (spare)
        merge_sort(items, count, size, compare, spare);
    else
        insertion_sort(items, count, size, compare);
    if (spare != on_stack)
        free(spare);
}
