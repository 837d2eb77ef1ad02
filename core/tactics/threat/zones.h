// Which foes can strike each cell of the map, each moving as if the rest of its side had stepped
// aside.
#pragma once

#include "core/tactics/game/state.h"
#include "core/tactics/reach.h"

struct zones {
    int *starts; // for each cell and one more, where its foes begin
    int16_t *units;
};

// For the foes of `unit` as they are. `reaches`, if given, gets the reach of each that may attack.
struct zones zones_now(struct work *work, const struct battle *battle, int unit,
                       struct reach *reaches);

// For the foes of `unit` as they will be if it waits where it stands in `start`.
struct zones zones_ahead(struct game *game, const struct battle *start, int unit);

static inline struct unit_list zone_at(struct zones zones, int index) {
    return (struct unit_list){zones.units + zones.starts[index],
                              zones.starts[index + 1] - zones.starts[index]};
}
