// Who gets where on a tick: steps, blocking, sliding and kicks, as in Pommerman.
#pragma once

#include "core/bomb/move/bout.h"

// Moves the living players and the bombs all at once. A player takes the pickup that it steps on.
void move_pieces(struct bout *game, const enum move_kind *moves);
