// One action of the unit, and the chance that it dies from then until its next phase. The referee
// goes through each way that the rolls can fall until the foes act, and each way leads to a peril.
#pragma once

#include "core/tactics/hunt/hunt.h"
#include "core/tactics/threat/bounds.h"
#include "core/tactics/threat/origins.h"
#include "core/tactics/threat/zones.h"

// What the foes can do from one position, which many stands may share. Exactly one of `bounds` and
// `chase` is set.
struct peril {
    struct bounds *bounds;
    struct chase *chase;
    double weight; // in the stand that first led to it
    struct peril *next;
};

struct stand {
    struct action action;
    // For a wait, the foes that can attack the unit; or that might, if time ran out first.
    struct unit_list attackers;
    double kill; // for an attack, the chance that any foe dies
    struct chance death;

    struct share {
        double weight;
        const struct peril *peril;
        struct share *next;
    } * shares;
    double fatal;          // the chance that the unit dies in its own fight
    double unexplored;     // the chance of the ways not yet explored
    struct outcomes *ways; // NULL until exploring begins
};

struct stand_survey {
    struct work *work;
    int unit;
    struct battle start; // in the unit's phase
    struct game game;
    // True if the foes' state does not depend on where the unit waits, so that one look ahead
    // serves every tile.
    bool is_steady;
    struct battle ahead;
    struct zones suspects; // with the unit off `ahead` if steady, else where it stands
    const struct reach *reaches;

    struct hunt *hunt; // NULL unless it matters where everybody stands
    struct origin_finder finder;
    struct table caches, situations;
    struct peril *fresh; // new perils that are not exact, for the caller to take
    bool *marks;
};

// Also sets `danger` to the foes' zones if the unit waits where it stands.
struct stand_survey *stand_survey_create(struct work *work, const struct battle *battle, int unit,
                                         struct zones *danger);

struct stand stand_create(struct stand_survey *survey, struct action action);

// Narrows a wait's `attackers` to the foes that can really strike the unit.
void name_attackers(struct stand_survey *survey, struct stand *stand);

// Explores up to `most` more of the ways that the rolls can fall.
void explore_stand(struct stand_survey *survey, struct stand *stand, int64_t most);

static inline struct chance peril_chance(const struct peril *peril) {
    return peril->chase ? *peril->chase->chance : peril->bounds->death;
}

// Sets `death` from all that is known.
void sum_up_stand(struct stand *stand);
