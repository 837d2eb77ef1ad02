// Where a player can be, and when, among the fires of a forecast.
//
// This is safe-interval path planning. Between two fires on a site only the earliest arrival
// matters, since a player can wait there, so the cost does not depend on the number of ticks.
#pragma once

#include "core/bomb/live/forecast.h"

enum { NO_VISIT = -1, FOR_GOOD = NEVER - 1 };

// A player can stand on a site from the tick `arrival` until the one before `fire`.
struct site_visit {
    int site;
    int arrival, fire; // `fire` is NEVER if the site burns no more
    int previous;      // the visit that the player came from
    int later;         // the next visit to the same site
};

// Holds the visits of the last search.
struct walker {
    const struct fire_forecast *forecast;
    struct site_visit *visits;
    int count, capacity;
    int *first_visits; // for each site
    struct heap open;  // with room for every visit
    // If set: the tick from which the player may no longer step onto a site.
    int (*closes)(const void *context, int site);
    const void *context;
};

struct walker walker_create(const struct fire_forecast *forecast);

// Whether no wall, block, enemy or bomb is in the way. The site may be burning.
bool can_step_onto(const struct fire_forecast *forecast, int site, int tick);

// Finds every visit that begins by `last_tick`, for players who are alive on `sites` on `tick`.
void find_visits(struct walker *walker, const int *sites, int count, int tick, int last_tick);

// For a player who is alive on `site` on `tick`: a visit that lasts beyond the tick `until`, or
// NO_VISIT if the player cannot live so long.
int find_shelter(struct walker *walker, int site, int tick, int until);

// Sets walk[tick], from the search's first tick to `last_tick`, to the cells of a player who makes
// for a visit and stays there.
void trace_walk(const struct walker *walker, int visit, int last_tick, struct cell *walk);
