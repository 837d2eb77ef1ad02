#include "api/json/memory.h"

#include <jansson.h>
#include <stdlib.h>

// jansson's hooks are global and take no context: this is how they find the request.
static _Thread_local struct work *current_work;

// jansson can crash on a NULL from its allocator; an abort of the work jumps past it instead.
static void *allocate(size_t size) {
    if (!current_work)
        return malloc(size);
    work_spend(current_work, 32 + (int64_t)size / 8);
    return work_alloc(current_work, 1, size);
}

static void release(void *memory) {
    if (!current_work)
        free(memory);
}

// libtilewise has a copy of jansson to itself, so this never touches a host's. The priority puts it
// before the host's own constructors, which may already make calls.
__attribute__((constructor(101))) static void install_hooks(void) {
    json_set_alloc_funcs(allocate, release);
    json_object_seed(0);
}

void json_use_work(struct work *work) {
    current_work = work;
}
