#include "api/json/memory.h"

#include <jansson.h>
#include <stdatomic.h>
#include <stdlib.h>

// jansson's hooks are global and take no context: this is how they find the request.
static _Thread_local struct work *current_work;

// jansson can crash on a NULL from its allocator; work_alloc jumps out of jansson instead.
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

// libtilewise has a copy of jansson to itself, so this never touches a host's. macOS has no
// call_once, so other threads spin for the few microseconds that the first one takes.
static void install_hooks_once(void) {
    static atomic_bool begun, installed;
    while (!atomic_load(&installed))
        if (!atomic_exchange(&begun, true)) {
            json_set_alloc_funcs(allocate, release);
            json_object_seed(0);
            atomic_store(&installed, true);
        }
}

void json_use_work(struct work *work) {
    install_hooks_once();
    current_work = work;
}
