#include "api/import/file/memory.h"

#include <jansson.h>
#include <stdint.h>
#include <string.h>

// This borrows jansson's hook, which finds the arena. A block's size is kept before it.
void *parser_allocate(size_t size) {
    json_malloc_t from_arena;
    json_get_alloc_funcs(&from_arena, NULL);
    uint64_t *block = from_arena(sizeof *block + size);
    *block = size;
    return block + 1;
}

void *parser_reallocate(void *old, size_t size) {
    size_t old_size = old ? (size_t)((uint64_t *)old)[-1] : 0;
    void *memory = parser_allocate(size);
    return old ? memcpy(memory, old, old_size < size ? old_size : size) : memory;
}

void parser_release(void *memory) {
    (void)memory;
}
