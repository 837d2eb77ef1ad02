#include "core/bomb/live/heap.h"

#include <string.h>

void tick_heap_push(struct tick_heap *heap, int tick, int item) {
    if (heap->count == heap->capacity) {
        heap->capacity = 2 * heap->capacity + 64;
        uint64_t *keys = NEW_ARRAY(heap->work, uint64_t, heap->capacity);
        if (heap->count > 0)
            memcpy(keys, heap->keys, (size_t)heap->count * sizeof *keys);
        heap->keys = keys;
    }
    uint64_t key = (uint64_t)tick << 32 | (uint64_t)item;
    int place = heap->count++;
    for (; place > 0 && heap->keys[(place - 1) / 2] > key; place = (place - 1) / 2)
        heap->keys[place] = heap->keys[(place - 1) / 2];
    heap->keys[place] = key;
}

struct timed_item tick_heap_pop(struct tick_heap *heap) {
    ASSERT(heap->count > 0);
    uint64_t *keys = heap->keys;
    uint64_t first = keys[0];
    int count = --heap->count;
    uint64_t key = keys[count];
    int place = 0;
    for (int child = 1; child < count; place = child, child = 2 * child + 1) {
        child += keys[child + 1] < keys[child];
        if (key <= keys[child])
            break;
        keys[place] = keys[child];
    }
    keys[place] = key;
    return (struct timed_item){(int)(first >> 32), (int)(first & UINT32_MAX)};
}
