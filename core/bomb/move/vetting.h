// Has the last word over the search: a move that is proved safe comes before any that is not.
#pragma once

#include "core/bomb/live/forecast.h"
#include "core/bomb/move/answer.h"
#include "core/bomb/move/bout.h"

enum standing {
    FATAL,
    BLOCKABLE, // the rivals can block every way out
    UNPROVEN,  // the proof ran out of work, or was not tried
    PROVEN,
};

// Vets the moves in order of score until one is proven, and sets their standings. Returns the index
// of the best-scoring move with the best standing.
int vet_moves(struct fire_forecast *forecast, const struct bout *game, int effort,
              const struct scored_move *moves, int count, enum standing standings[MOVE_KINDS]);
