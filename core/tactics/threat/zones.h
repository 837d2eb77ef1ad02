// Which foes can strike each cell of the map.
#pragma once

#include "core/tactics/reach.h"

struct foe_list {
    int16_t *units; // in the battle's order
    int count;
};

struct zones {
    int *starts; // for each cell and one more, where its foes begin
    int16_t *units;
    const struct reach *reaches; // by unit, for the foes that can attack at all
};

// For the foes of `unit`, each moving as if the rest of its side had stepped aside.
struct zones danger_zones(struct work *work, const struct battle *battle, int unit);

static inline struct foe_list zone_at(struct zones zones, int index) {
    return (struct foe_list){zones.units + zones.starts[index],
                             zones.starts[index + 1] - zones.starts[index]};
}
