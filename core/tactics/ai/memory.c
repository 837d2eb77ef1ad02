#include "core/tactics/ai/memory.h"

enum { MOST_ROUTE_MAPS = 48, CELLS_IN_ROUTE_MAPS = 4 << 20 };

struct ai_memory *ai_memory_create(struct work *work, const struct battle *battle) {
    int count = clamp_int(CELLS_IN_ROUTE_MAPS / grid_area(&battle->map), 1,
                          min_int(MOST_ROUTE_MAPS, 2 * battle->unit_count + 1));
    struct ai_memory *memory = NEW_ARRAY(work, struct ai_memory, 1);
    *memory = (struct ai_memory){work, fight_cache_create(work, battle),
                                 NEW_ZEROED(work, struct kept_route_map, count), count, 0};
    for (int i = 0; i < count; i++)
        memory->route_maps[i].map = route_map_create(work, battle);
    return memory;
}

struct kept_route_map *recall_route_map(struct ai_memory *memory, uint64_t key) {
    struct kept_route_map *chosen = memory->route_maps;
    for (int i = 1; i < memory->route_map_count && chosen->key != key; i++) {
        struct kept_route_map *kept = &memory->route_maps[i];
        chosen = kept->key == key || kept->last_use < chosen->last_use ? kept : chosen;
    }
    chosen->last_use = ++memory->uses;
    chosen->key = chosen->key == key ? key : 0;
    return chosen;
}
