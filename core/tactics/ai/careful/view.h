// What a careful player takes in before it moves: the units that it is about to play, what each
// unit near them is worth, whom it could gang up on, and who needs shielding.
#pragma once

#include "core/tactics/ai/config.h"
#include "core/tactics/ai/exposure.h"
#include "core/tactics/ai/mission.h"
#include "core/tactics/ai/weights.h"

enum { MOST_IN_VIEW = 12, MOST_WATCHED = 2 * MOST_IN_VIEW, MOST_HELPERS = 3, MOST_WARDS = 3 };

// The best attacks that waiting units have on one foe, the hardest first.
struct helpers {
    int count;
    int units[MOST_HELPERS];
    struct damage_distribution damage[MOST_HELPERS];
};

// A friend in danger, or a cell on which a foe would win.
struct ward {
    struct exposure *exposure; // NULL for a cell
    struct cell cell;
    uint64_t threats;
    float price; // of its death, or of the game
    float loss;  // that is to be expected as things stand
};

struct view {
    struct mission mission;
    struct battle *board;
    const float *weights;
    struct ai_config config;
    const float *alive; // for each unit, the chance that the attacks planned so far have left it so
    struct unit_list movers;       // the foremost waiting unit, and those nearest to it
    struct unit_list watched;      // those, then their friends that are near
    bool is_engaged[MOST_WATCHED]; // it may have a foe in reach
    struct threats *threats;
    float *worths, *stakes;   // for each unit
    struct helpers **helpers; // likewise; NULL for none
    int rivals[MOST_THREATS]; // the friends that have settled in the reach of each
    struct ward wards[MOST_WARDS];
    int ward_count;
    float boldness;                // the price of the foe's losses, ours being 1
    float pressure;                // to break a standoff; 1 if there is none
    float life_price, wound_price; // of ours
};

struct view *view_create(struct ai_memory *memory, struct battle *board, struct ai_config config,
                         const float *alive);

// A mover waits on a cell.
void view_settle(struct view *view, int unit, struct cell cell);

// With the attention that each threat is likely to pay to the unit.
void expose(const struct view *view, int unit, struct exposure *exposure);

// What the foes could do to a unit if the friends in their way fell, and the chance of that.
struct breach {
    struct exposure *exposure; // NULL if none may fall
    float chance;
};

struct breach find_breach(const struct view *view, int unit);

// What the unit's death would cost.
static inline float price_of_life(const struct view *view, int unit) {
    return view->life_price * view->worths[unit] + LOSS * view->stakes[unit];
}

// The chance that a foe dies after some damage, if the best two of the other waiting units join in.
float chance_to_finish(const struct view *view, int foe, int unit,
                       const struct damage_distribution *damage);
