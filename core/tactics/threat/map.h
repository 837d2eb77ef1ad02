// For each cell where a unit may stop, and each attack that it may make, the chance that foes who
// play their best kill it before its next phase.
//
// 1. stand: an action, played on through the referee to the foes' phase.
// 2. zones, origins: who can then strike the unit, from where and with what.
// 3. attack, harm: what each of those attacks does to it.
// 4. situation: a tile reduced to its foes' options, and the cells that they compete for. Tiles
//    with the same situation share its answer.
// 5. additive_damage, expectimax: exact searches over the foes' phase (see phase).
// 6. bounds: lower and upper bounds where that is too slow, tightened where the gap is widest.
//
// Where it matters where everybody stands, hunt/ takes the place of steps 3 to 6.
#pragma once

#include "core/tactics/threat/stand.h"

struct threat_question {
    const struct battle *battle;
    int unit;
    bool attacks;
    int target; // list only the attacks that strike this unit; or NOBODY
};

struct threat_map {
    struct zones danger;
    struct stand *stands; // the tiles in reading order, then the attacks
    int tile_count, count;
    struct stand_survey *survey;
};

// Lists the stands, each with the foes that might attack the unit there.
struct threat_map threat_map_begin(struct work *work, const struct threat_question *question);

// Works on the stands until the bounds of each are within a tolerance, or time is up.
void threat_map_solve(struct work *work, struct threat_map *map, double tolerance);
