// The question of live/blocking.h, for games in which a bomb slides or the player kicks one.
//
// A player who stands in a sliding bomb's way stops it, so no forecast holds, and every tick is
// played in full. The rivals kick nothing.
#pragma once

#include "core/bomb/live/blocking.h"
#include "core/bomb/move/bout.h"

// UNDECIDED if the proof would play more than `budget` ticks.
enum safety outlasts_sliding(struct work *work, const struct bout *game, enum move_kind move,
                             int64_t budget);
