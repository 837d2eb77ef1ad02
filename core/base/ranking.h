// Keeps the first few of a stream of items, in memory that does not grow with the stream.
#pragma once

#include "core/base/work.h"

struct ranking {
    char *items;
    size_t item_size;
    int (*compare)(const void *, const void *); // negative if the first ranks higher
    int wanted, count;
    const void *last; // the item to beat; NULL while every item is kept
};

struct ranking ranking_create(struct work *work, int wanted, size_t item_size,
                              int (*compare)(const void *, const void *));

void ranking_offer(struct ranking *ranking, const void *item);

// The kept items in order; `count` then says how many.
void *ranking_finish(struct ranking *ranking);
