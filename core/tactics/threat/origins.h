// The cells from which each foe can strike the unit on a tile. A foe's reach is found once, with
// the unit off the board; on each tile, only the paths near the unit are looked at again.
#pragma once

#include "core/tactics/arrival.h"
#include "core/tactics/threat/attack.h"
#include "core/tactics/threat/zones.h"

struct origin_finder {
    const struct battle *battle;
    int unit;
    const struct reach *reaches;
    struct arrival_scratch scratch;
};

// The most origins that these foes can have.
int64_t most_origins(const struct origin_finder *finder, struct foe_list foes);

// Lists the origins against the unit where it now stands, unless `origins` is NULL, and says how
// many there are. Strikes off the foes that have none.
int find_origins(struct origin_finder *finder, struct foe_list *foes, struct origin *origins);
