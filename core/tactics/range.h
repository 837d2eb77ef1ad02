// What a unit can strike from the cells in its reach.
#pragma once

#include "core/tactics/reach.h"

// Every cell within weapon range of a stop, in reading order; none if the unit is unarmed.
struct cell_list range_cells(struct work *work, const struct grid *map, const struct unit *unit,
                             const struct reach *reach);

// The stops from which the unit can strike a cell, in reading order.
struct cell_list attack_origins(struct work *work, const struct unit *unit,
                                const struct reach *reach, struct cell target);
