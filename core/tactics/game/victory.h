// Objectives and routs.
#pragma once

#include "core/tactics/game/state.h"

// Ends a judged game if it has been won or nobody is left. `actor` has just acted, or is NOBODY.
void look_for_winner(struct game *game, int actor, bool round_ends);
