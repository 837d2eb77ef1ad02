#include "tests/library/failing_malloc.h"

#include <stddef.h>

long allocations_left = -1;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void *__real_realloc(void *memory, size_t size);

void *__wrap_realloc(void *memory, size_t size) {
    if (allocations_left == 0)
        return NULL;
    if (allocations_left > 0)
        allocations_left--;
    return __real_realloc(memory, size);
}

void *__wrap_malloc(size_t size) {
    return __wrap_realloc(NULL, size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
