// A hash table of fixed-size records of 64-bit words, each a key followed by a value. Records lie
// side by side in the order added, and move when the table grows. Running out of time or memory
// during growth leaves the table as it was, unless the table was reusing memory from before a
// reset: then reset it again.
#pragma once

#include "core/base/work.h"

struct table {
    struct work *work;
    int key_words, record_words;
    uint64_t *records;
    int count, capacity;
    uint32_t *slots; // a record's index + 1, or 0; twice the capacity
    size_t words_held, slots_held;
};

// Empties a table, which may be zeroed or used before, and keeps its memory for reuse.
void table_reset(struct table *table, struct work *work, int key_words, int value_words,
                 int expected);

// The value for a key, or NULL.
uint64_t *table_find(const struct table *table, const uint64_t *key);

// Adds a key that is not there, and gives its zeroed value.
uint64_t *table_add(struct table *table, const uint64_t *key);

// For a table whose value is one pointer.
void *table_pointer(const struct table *table, const uint64_t *key);
void table_add_pointer(struct table *table, const uint64_t *key, const void *pointer);

static inline uint64_t *table_record(const struct table *table, int index) {
    return table->records + (size_t)index * (size_t)table->record_words;
}
