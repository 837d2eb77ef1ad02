// The cells from which one member of a skirmish could attack another if the map were empty.
#pragma once

#include "core/tactics/ai/skirmish.h"

enum { MOST_POSTS = 8 }; // all that a bow has

struct post {
    struct cell cell;
    const struct volley *counter; // NULL if the target cannot answer
    float shelter;                // what a foe makes of the change in its cover
    float merit;                  // that, less the counter at its first health
};

struct posts {
    struct cell target;
    const struct volley *attack;
    int count;
    struct post best[MOST_POSTS]; // by merit, then the nearest
};

void posts_find(struct posts *posts, struct skirmish *skirmish, int attacker,
                const struct reach *reach, int target, struct cell at);
