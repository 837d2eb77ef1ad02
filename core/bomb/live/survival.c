#include "core/bomb/live/survival.h"

#include <string.h>

struct walker walker_create(const struct fire_forecast *forecast) {
    return (struct walker){.forecast = forecast,
                           .first_visits = NEW_UNSET(forecast->work, int, forecast->site_count),
                           .open.work = forecast->work};
}

static void make_room(struct walker *walker) {
    walker->capacity = max_int(2 * walker->capacity, walker->forecast->site_count);
    struct site_visit *visits =
        NEW_ARRAY(walker->forecast->work, struct site_visit, walker->capacity);
    if (walker->count > 0)
        memcpy(visits, walker->visits, (size_t)walker->count * sizeof *visits);
    walker->visits = visits;
}

// Visits are left in order of arrival, so the first way found between two fires is the earliest.
static void add_visit(struct walker *walker, struct site_visit visit) {
    if (walker->count == walker->capacity)
        make_room(walker);
    int *link = &walker->first_visits[visit.site];
    while (*link != NO_VISIT && walker->visits[*link].fire < visit.fire)
        link = &walker->visits[*link].later;
    if (*link != NO_VISIT && walker->visits[*link].fire == visit.fire)
        return;
    visit.later = *link;
    *link = walker->count;
    walker->visits[walker->count] = visit;
    tick_heap_push(&walker->open, visit.arrival, walker->count++);
}

// The first tick, from this one on, on which a player can step onto an open site and live.
static int next_entry(const struct fire_forecast *forecast, int site, int from) {
    int tick = next_lull(forecast, site, from);
    if (site != forecast->drop_site || tick <= forecast->drop_tick)
        return tick;
    int blast = forecast->bombs[forecast->bomb_count - 1].blast.tick;
    return next_lull(forecast, site, max_int(tick, blast));
}

// Steps from a visit to a neighbour, in each lull there. True if the last lull lasts for ever.
static bool step_to(struct walker *walker, int previous, int site, int last_tick) {
    const struct fire_forecast *forecast = walker->forecast;
    int last = min_int(walker->visits[previous].fire, last_tick);
    int tick = max_int(walker->visits[previous].arrival + 1, first_opening(forecast, site));
    while (tick <= last && (tick = next_entry(forecast, site, tick)) <= last) {
        int fire = next_fire(forecast, site, tick);
        add_visit(walker, (struct site_visit){site, tick, fire, previous, NO_VISIT});
        work_spend(forecast->work, 16);
        if (fire == NEVER)
            return true;
        tick = fire;
    }
    return false;
}

static int search(struct walker *walker, int site, int tick, int last_tick, bool stop_at_shelter) {
    const struct fire_forecast *forecast = walker->forecast;
    while (walker->count > 0)
        walker->first_visits[walker->visits[--walker->count].site] = NO_VISIT;
    walker->open.count = 0;
    int fire = next_fire(forecast, site, tick + 1);
    add_visit(walker, (struct site_visit){site, tick, fire, NO_VISIT, NO_VISIT});
    if (stop_at_shelter && fire == NEVER)
        return 0;
    while (walker->open.count > 0) {
        int visit = tick_heap_pop(&walker->open).item;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = walker->visits[visit].site + forecast->steps[direction];
            if (step_to(walker, visit, next, last_tick) && stop_at_shelter)
                return walker->count - 1;
        }
    }
    return NO_VISIT;
}

void find_visits(struct walker *walker, int site, int tick, int last_tick) {
    search(walker, site, tick, min_int(last_tick, NEVER - 1), false);
}

int find_shelter(struct walker *walker, int site, int tick) {
    return search(walker, site, tick, NEVER - 1, true);
}

void trace_walk(const struct walker *walker, int visit, int last_tick, struct cell *walk) {
    for (int tick = last_tick; visit != NO_VISIT; visit = walker->visits[visit].previous)
        for (; tick >= walker->visits[visit].arrival; tick--)
            walk[tick] = site_cell(walker->forecast, walker->visits[visit].site);
}
