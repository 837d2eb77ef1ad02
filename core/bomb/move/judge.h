// What a position is worth to the first player.
#pragma once

#include "core/bomb/move/prospect.h"

// Facts about the search's first position, against which gains are measured.
struct baseline {
    struct spots blocks, enemies; // those that the bombs already placed will not hit
    int distances[SPOTS];         // steps to a goal, relative to the player's spot
};

// Each but `survival` is in the units of weights.h.
struct bot_merit {
    double survival;
    double attack, demolition, pickups, approach;
    double spare; // bombs in hand or, for a player who is lost, the tick of its death
};

double merit_score(const struct bot_merit *merit);

struct bot_merit judge(const struct bout *game, const struct prospect *prospect,
                       const struct baseline *baseline);
