// How far each cell is from the foe, by real paths.
#pragma once

#include "core/tactics/battle.h"

enum { UNMEASURED = -1 };

// For each cell, the cost for a type of unit to come next to a foe of `team`. Each foe starts with
// a handicap for its distance from the team as a whole, so that the team makes for the same few.
// Ground that cannot be entered counts as very dear, so a unit with no way there still draws near.
// Cells more than a move further off than all the team's units of that type may be UNMEASURED.
const int64_t *approach_costs(struct work *work, const struct battle *battle, enum team team,
                              enum unit_type type);
