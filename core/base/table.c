#include "core/base/table.h"

#include <string.h>

#include "core/base/random.h"

enum { SMALLEST_CAPACITY = 16, LARGEST_CAPACITY = 1 << 29 };

static size_t slot_mask(const struct table *table) {
    return 2 * (size_t)table->capacity - 1;
}

static size_t home_slot(const struct table *table, const uint64_t *key) {
    uint64_t hash = key[0];
    for (int i = 1; i < table->key_words; i++)
        hash = (hash ^ hash >> 29) * 0x9e3779b97f4a7c15U + key[i];
    return scramble(hash) & slot_mask(table);
}

static void index_record(struct table *table, int index) {
    size_t slot = home_slot(table, table_record(table, index));
    while (table->slots[slot])
        slot = (slot + 1) & slot_mask(table);
    table->slots[slot] = (uint32_t)index + 1;
}

static void set_capacity(struct table *original, int capacity) {
    struct table grown = *original;
    struct table *table = &grown;
    size_t words = (size_t)capacity * (size_t)table->record_words;
    size_t slots = 2 * (size_t)capacity;
    if (capacity > LARGEST_CAPACITY)
        work_abort(table->work, WORK_OVER_MEMORY_CAP);
    const uint64_t *old_records = table->records;
    if (words > table->words_held) {
        table->records = NEW_ARRAY(table->work, uint64_t, words);
        table->words_held = words;
    }
    if (slots > table->slots_held) {
        table->slots = NEW_ARRAY(table->work, uint32_t, slots);
        table->slots_held = slots;
    }
    table->capacity = capacity;
    work_fill(table->work, table->slots, 0, slots * sizeof *table->slots);
    for (int i = 0; i < table->count; i++) {
        uint64_t *record = table_record(table, i);
        memmove(record, old_records + (record - table->records),
                (size_t)table->record_words * sizeof *record);
        index_record(table, i);
        work_spend(table->work, 8 + table->record_words);
    }
    *original = grown;
}

void table_reset(struct table *table, struct work *work, int key_words, int value_words,
                 int expected) {
    table->work = work;
    table->key_words = key_words;
    table->record_words = key_words + value_words;
    table->count = 0;
    int capacity = SMALLEST_CAPACITY;
    while (capacity < expected)
        capacity *= 2;
    set_capacity(table, capacity);
}

uint64_t *table_find(const struct table *table, const uint64_t *key) {
    for (size_t slot = home_slot(table, key); table->slots[slot];
         slot = (slot + 1) & slot_mask(table)) {
        uint64_t *record = table_record(table, (int)table->slots[slot] - 1);
        int same = 0;
        while (same < table->key_words && record[same] == key[same])
            same++;
        if (same == table->key_words)
            return record + same;
    }
    return NULL;
}

uint64_t *table_add(struct table *table, const uint64_t *key) {
    if (table->count == table->capacity)
        set_capacity(table, 2 * table->capacity);
    uint64_t *record = table_record(table, table->count);
    for (int i = 0; i < table->record_words; i++)
        record[i] = i < table->key_words ? key[i] : 0;
    index_record(table, table->count++);
    return record + table->key_words;
}

void *table_pointer(const struct table *table, const uint64_t *key) {
    const uint64_t *value = table_find(table, key);
    void *pointer = NULL;
    if (value)
        memcpy(&pointer, value, sizeof pointer);
    return pointer;
}

void table_add_pointer(struct table *table, const uint64_t *key, const void *pointer) {
    memcpy(table_add(table, key), &pointer, sizeof pointer);
}
