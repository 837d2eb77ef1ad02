// What the policies keep from one decision to the next. It saves time, and never changes
// a decision.
#pragma once

#include "core/tactics/ai/health.h"
#include "core/tactics/ai/matchup.h"
#include "core/tactics/ai/route_map.h"

struct kept_route_map {
    uint64_t key; // of all that went into it; 0 if it is not ready
    int64_t last_use;
    struct route_map map;
};

struct ai_memory {
    struct work *work;
    struct fight_cache *fights;
    struct kept_route_map *route_maps;
    int route_map_count;
    int64_t uses;
    uint64_t *loss_keys;
    struct fight_losses *losses;
    uint64_t loss_mask;
};

// Serves any position with this map and these units.
struct ai_memory *ai_memory_create(struct work *work, const struct battle *battle);

// The route map with this key, else the one that has been unused longest, with its key cleared.
struct kept_route_map *recall_route_map(struct ai_memory *memory, uint64_t key);

// A fight in levels of each side's whole HP. Good until the next is asked for.
const struct fight_losses *recall_losses(struct ai_memory *memory,
                                         const struct engagement *engagement, uint64_t pair);
