#include "core/tactics/ai/memory.h"

enum { MOST_ROUTE_MAPS = 48, CELLS_IN_ROUTE_MAPS = 4 << 20 };

struct ai_memory *ai_memory_create(struct work *work, const struct battle *battle) {
    int count = clamp_int(CELLS_IN_ROUTE_MAPS / grid_area(&battle->map), 1,
                          min_int(MOST_ROUTE_MAPS, 2 * battle->unit_count + 1));
    struct ai_memory *memory = NEW_ARRAY(work, struct ai_memory, 1);
    *memory = (struct ai_memory){work, fight_cache_create(work, battle),
                                 NEW_ZEROED(work, struct kept_route_map, count),
                                 .route_map_count = count};
    memory->loss_mask = memory->fights->mask / 8;
    memory->loss_keys = NEW_ZEROED(work, uint64_t, memory->loss_mask + 1);
    memory->losses = NEW_ARRAY(work, struct fight_losses, memory->loss_mask + 1);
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

const struct fight_losses *recall_losses(struct ai_memory *memory,
                                         const struct engagement *engagement, uint64_t pair) {
    uint64_t key = fight_key_of(engagement, pair);
    uint64_t slot = key & memory->loss_mask;
    if (memory->loss_keys[slot] != key) {
        const int steps[ROLES] = {hp_in_level(engagement->fighters[ATTACKER].unit->def->max_hp),
                                  hp_in_level(engagement->fighters[DEFENDER].unit->def->max_hp)};
        memory->losses[slot] = fight_losses_of(memory->work, engagement, steps);
        memory->loss_keys[slot] = key;
    }
    work_spend(memory->work, 8);
    return &memory->losses[slot];
}
