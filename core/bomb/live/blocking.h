// Whether a player outlives the fire however the rivals stand in its way.
//
// The player chooses anew on each tick. The rivals foresee its step, drop nothing, and block no
// more once they have burnt.
//
// The nearest rivals are played move by move. If the player wins although the others are everywhere
// that they could be, or loses although they are absent, that settles it. If not, one more is
// played. Most positions are settled with none.
#pragma once

#include "core/base/table.h"
#include "core/bomb/live/survival.h"

enum safety { UNSAFE, UNDECIDED, SAFE };

struct blockade {
    struct walker walker; // the player's
    int *rivals;          // their sites, nearest first
    int rival_count;
    int64_t budget; // how many more ticks may be tried

    struct walker everyone, unplayed; // where those rivals could be, and when
    int played;
    int until;
    const struct standoff *standoff; // the one from which `walker` sets out
    struct table settled;            // standoffs, and whether the player wins them
};

struct blockade *blockade_create(const struct fire_forecast *forecast, int64_t budget);

// Where a first step to `site` can end: there, unless a rival who has no way to leave stands on it.
int first_step_end(const struct blockade *blockade, int site);

// Whether the player lives beyond the tick `until`, if it first makes for `site`: its own, or one
// beside it that it can step onto. UNDECIDED once the budget is spent.
enum safety outlasts_blocking(struct blockade *blockade, int site, int until);
