// The cells from which each foe can strike the unit on a tile. A foe's reach is found once, with
// the unit off the board; on each tile, only the paths near the unit are looked at again.
#pragma once

#include "core/tactics/arrival.h"
#include "core/tactics/threat/attack.h"

struct origin_finder {
    int unit;
    struct arrival_scratch scratch;
    const struct reach *reaches; // by foe, if every board differs only in the unit's cell; or NULL
    struct table known_reaches;  // else by the foe, its move and what stands in its way
    struct origin *origins;
    int count, room;
};

struct origin_finder origin_finder_create(struct work *work, const struct battle *battle, int unit);

// Whether a foe can strike the unit where it stands. With a `cache`, also lists each such origin.
bool find_origins(struct origin_finder *finder, struct battle *board, int foe,
                  struct attack_cache *cache);
