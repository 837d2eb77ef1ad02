// Line of sight.
#pragma once

#include "core/tactics/grid/geometry.h"

// Whether the line between two centres, shifted a hair to one side or the other, crosses no opaque
// cell but its ends. `opaque` is indexed by the map's values.
bool in_sight(enum grid_kind kind, const struct grid *map, const bool *opaque, struct cell from,
              struct cell to);
