// The rules of a tick: drops, then steps and kicks, then fire.
#pragma once

#include "core/bomb/move/bout.h"

// Plays a tick, with a move for each player, and gives what burns on it.
struct spots bout_play(struct bout *game, const enum move_kind *moves);
