// One action of the unit, and the chance that it dies from then until its next phase. The referee
// goes through each way that the rolls can fall until the foes act, and each way leads to a peril.
#pragma once

#include "core/tactics/hunt/hunt.h"
#include "core/tactics/threat/bounds.h"
#include "core/tactics/threat/origins.h"
#include "core/tactics/threat/zones.h"

// What the foes can do from one position. Many stands may share it. It has one of the two searches.
struct peril {
    struct bounds *bounds;
    struct chase *chase;
    double weight; // in the stand that first led to it
    struct peril *next;
};

struct stand {
    struct action action;
    // For a wait. If time ran out before it was looked at, the foes that might attack it.
    struct unit_list attackers;
    double kill; // for an attack, that any foe dies
    struct chance death;

    struct share {
        double weight;
        const struct peril *peril;
        struct share *next;
    } * shares;
    double fatal;          // the chance that it dies in its own fight
    double unexplored;     // that of the ways not yet gone through
    struct outcomes *ways; // NULL until the first is
};

struct stand_survey {
    struct work *work;
    int unit;
    struct battle start; // in the unit's phase
    struct game game;
    // If where the unit waits changes nothing in its foes, they are looked ahead to once.
    bool is_steady;
    struct battle ahead;
    struct zones suspects; // with the unit off that board, or else where it stands
    const struct reach *reaches;

    struct hunt *hunt; // NULL unless it matters where everybody stands
    struct origin_finder finder;
    struct table caches, situations;
    struct peril *fresh; // those that have been made and are not exact, for the caller to take
    bool *marks;
};

// Also gives the zones of the foes if the unit waits where it stands.
struct stand_survey *stand_survey_create(struct work *work, const struct battle *battle, int unit,
                                         struct zones *danger);

struct stand stand_create(struct stand_survey *survey, struct action action);

// Narrows a wait's `attackers` to those that can really strike it.
void name_attackers(struct stand_survey *survey, struct stand *stand);

// Goes through at most so many more ways.
void explore_stand(struct stand_survey *survey, struct stand *stand, int64_t most);

static inline struct chance peril_chance(const struct peril *peril) {
    return peril->chase ? *peril->chase->chance : peril->bounds->death;
}

// Sets `death` from all that is known.
void sum_up_stand(struct stand *stand);
