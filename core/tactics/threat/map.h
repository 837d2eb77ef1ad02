// For each cell where a unit may stop, the chance that foes who play their best kill it there.
//
// 1. zones, origins: who can strike the unit on a tile, from where and with what.
// 2. attack, harm: what each of those attacks does to it.
// 3. situation: a tile reduced to its foes' options, and the cells that they compete for. Tiles
//    with the same situation share its answer.
// 4. additive_damage, expectimax: exact searches over the foes' phase (see phase).
// 5. bounds: lower and upper bounds where that is too slow, tightened where the gap is widest.
#pragma once

#include "core/tactics/threat/bounds.h"
#include "core/tactics/threat/zones.h"

struct threat_tile {
    struct cell cell;
    // If time ran out before the tile was looked at, the foes that might attack it.
    struct foe_list attackers;
    const struct chance *death;
};

struct threat_map {
    struct threat_tile *tiles; // in reading order
    int count;
    struct battle battle; // a copy, in which the unit moves from tile to tile
    int unit;
    struct zones suspects;
};

// The tiles, each with the foes that might attack it, and a bound of 1 if there are any.
struct threat_map threat_map_begin(struct work *work, const struct battle *battle, int unit);

// Works on the tiles until the bounds of each are within a tolerance, or time is up.
void threat_map_solve(struct work *work, struct threat_map *map, double tolerance);
