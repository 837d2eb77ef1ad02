// A binary heap that gives items back by rising tick, and then by rising number.
#pragma once

#include "core/base/work.h"

struct timed_item {
    int tick, item; // neither is negative
};

struct tick_heap {
    struct work *work;
    uint64_t *keys;
    int count, capacity;
};

void tick_heap_push(struct tick_heap *heap, int tick, int item);
struct timed_item tick_heap_pop(struct tick_heap *heap);
