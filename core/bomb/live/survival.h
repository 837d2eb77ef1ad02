// Where a player can be, and when, among the fires of a forecast.
//
// This is safe-interval path planning. Between two fires on a site only the earliest arrival
// matters, since a player can wait there, so the cost does not depend on the number of ticks.
#pragma once

#include "core/bomb/live/forecast.h"

enum { NO_VISIT = -1 };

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
    struct tick_heap open;
};

struct walker walker_create(const struct fire_forecast *forecast);

// Both searches begin with a player who is alive on `site` on `tick`.

// Finds every visit that begins by `last_tick`.
void find_visits(struct walker *walker, int site, int tick, int last_tick);

// Stops at a visit to a site that burns no more. NO_VISIT if the player cannot survive.
int find_shelter(struct walker *walker, int site, int tick);

// Sets walk[tick], from the search's first tick to `last_tick`, to the cells of a player who makes
// for a visit and stays there.
void trace_walk(const struct walker *walker, int visit, int last_tick, struct cell *walk);
