#include "core/base/ranking.h"

#include <string.h>

#include "core/base/sort.h"

static char *item_at(const struct ranking *ranking, int index) {
    return ranking->items + (size_t)index * ranking->item_size;
}

struct ranking ranking_create(struct work *work, int wanted, size_t item_size,
                              int (*compare)(const void *, const void *)) {
    return (struct ranking){.items = work_alloc(work, 2 * (size_t)wanted, item_size),
                            .item_size = item_size,
                            .compare = compare,
                            .wanted = wanted};
}

void *ranking_finish(struct ranking *ranking) {
    sort_items(ranking->items, (size_t)ranking->count, ranking->item_size, ranking->compare);
    if (ranking->count >= ranking->wanted) {
        ranking->count = ranking->wanted;
        ranking->last = item_at(ranking, ranking->wanted - 1);
    }
    return ranking->items;
}

// Sorting only when twice the wanted number have gathered costs O(log wanted) an item.
void ranking_offer(struct ranking *ranking, const void *item) {
    if (ranking->last && ranking->compare(item, ranking->last) >= 0)
        return;
    memcpy(item_at(ranking, ranking->count++), item, ranking->item_size);
    if (ranking->count == 2 * ranking->wanted)
        ranking_finish(ranking);
}
