// The part of a game that the search plays: the cells round the player, the nearest rivals among
// them, and times cut down to the longest that bout.h holds. Most games fit whole.
#pragma once

#include "core/bomb/live/forecast.h"
#include "core/bomb/move/bout.h"

struct cutout {
    struct box box;
    struct stage stage;
    struct bout game;
};

static inline int spot_in(const struct cutout *cutout, struct cell cell) {
    return spot_of((struct cell){cell.x - cutout->box.left, cell.y - cutout->box.top});
}

// Bombs outside the cutout go off as in the forecast.
const struct cutout *cutout_create(const struct fire_forecast *forecast,
                                   const struct move_question *question);
