// What the bombs of a game do if no player touches them, and where players can be meanwhile.
#pragma once

#include "core/bomb/move/bout.h"

enum { PROSPECT_TICKS = LONGEST_FUSE + 2 };

// Spots for each tick, from the game's own as 0.
struct timeline {
    struct spots at[PROSPECT_TICKS];
};

struct prospect {
    const struct stage *stage;
    int ticks; // enough for every bomb to go off, even one dropped on the first tick
    struct timeline open, fire;
    struct timeline sliding;      // where a bomb slides to
    struct spots doomed;          // what burns on any tick
    struct spots blocks, enemies; // those that are left in the end
};

void look_ahead(struct prospect *prospect, const struct bout *game);

// Where a player can be alive on each tick.
void find_reach(const struct prospect *prospect, int spot, struct timeline *reach);

// The same, if the player never steps onto `barred` and never stands on `risky`. Either may be
// NULL.
void find_wary_reach(const struct prospect *prospect, int spot, const struct timeline *barred,
                     const struct timeline *risky, struct timeline *reach);

// The cells where such a player can end up, or leave the cutout.
struct spots ways_out(const struct prospect *prospect, const struct timeline *reach);

void timeline_clear(const struct prospect *prospect, struct timeline *timeline);
void timeline_add(const struct prospect *prospect, struct timeline *sum,
                  const struct timeline *more);
