// What a position is worth to the first player.
#pragma once

#include "core/bomb/move/prospect.h"

// Of the position that a search starts from.
struct baseline {
    struct spots blocks, enemies; // those that no bomb of it hits
    int distances[SPOTS];         // how many more steps it is to a goal than from the player's spot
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
