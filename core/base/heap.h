// A binary heap that gives the least key first. The caller provides room for every entry.
#pragma once

#include <stdint.h>

struct heap_entry {
    int64_t key;
    int value;
};

struct heap {
    struct heap_entry *entries;
    int count;
};

static inline void heap_push(struct heap *heap, int64_t key, int value) {
    int at = heap->count++;
    for (; at > 0 && heap->entries[(at - 1) / 2].key > key; at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = (struct heap_entry){key, value};
}

static inline struct heap_entry heap_pop(struct heap *heap) {
    struct heap_entry *entries = heap->entries;
    struct heap_entry first = entries[0];
    struct heap_entry last = entries[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && entries[child + 1].key < entries[child].key;
        if (entries[child].key >= last.key)
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return first;
}
