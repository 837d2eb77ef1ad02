// Whether a player outlives the fire however the rivals stand in its way.
//
// The player chooses anew on each tick. The rivals foresee its step, drop nothing, and block no
// more once they have burnt.
//
// Only the nearest rivals are played move by move. The question is settled if the player wins with
// the other rivals everywhere they could be, or loses with them absent. Otherwise one more rival is
// played. Most positions are settled with no rival played.
#pragma once

#include "core/base/table.h"
#include "core/bomb/live/survival.h"

enum safety { UNSAFE, UNDECIDED, SAFE };

struct blockade {
    struct walker walker; // the player's
    int *rivals;          // their sites, nearest first
    int rival_count;
    int64_t budget; // how many more ticks may be tried

    struct walker everyone, unplayed; // where all rivals, and the unplayed, could be, and when
    int played;
    int until;
    const struct standoff *standoff; // where `walker` starts
    struct table settled;            // standoffs, and whether the player wins them
};

struct blockade *blockade_create(const struct fire_forecast *forecast, int64_t budget);

// Where a first step to `site` ends: at `site`, or at the start if a rival there cannot leave.
int first_step_end(const struct blockade *blockade, int site);

// Whether the player lives beyond the tick `until`, if its first move is to `site`, which is its
// own site or an open neighbour. UNDECIDED once the budget is spent.
enum safety outlasts_blocking(struct blockade *blockade, int site, int until);
