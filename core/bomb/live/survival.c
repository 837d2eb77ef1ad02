#include "core/bomb/live/survival.h"

#include <string.h>

struct walker walker_create(const struct fire_forecast *forecast) {
    return (struct walker){.forecast = forecast,
                           .first_visits = NEW_UNSET(forecast->work, int, forecast->site_count)};
}

static void make_room(struct walker *walker) {
    walker->capacity = max_int(2 * walker->capacity, walker->forecast->site_count);
    struct site_visit *visits =
        NEW_ARRAY(walker->forecast->work, struct site_visit, walker->capacity);
    struct heap_entry *open =
        NEW_ARRAY(walker->forecast->work, struct heap_entry, walker->capacity);
    if (walker->count > 0) {
        memcpy(visits, walker->visits, (size_t)walker->count * sizeof *visits);
        memcpy(open, walker->open.entries, (size_t)walker->open.count * sizeof *open);
    }
    walker->visits = visits;
    walker->open.entries = open;
}

// Visits are expanded in order of arrival, so the first way found between two fires is the
// earliest.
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
    push_at_tick(&walker->open, visit.arrival, walker->count++);
}

// The first tick, from this one on, on which a player can step onto an open site and live.
static int next_entry(const struct fire_forecast *forecast, int site, int from) {
    int tick = next_lull(forecast, site, from);
    if (site != forecast->drop_site || tick <= forecast->drop_tick)
        return tick;
    int blast = forecast->bombs[forecast->bomb_count - 1].blast.tick;
    return next_lull(forecast, site, max_int(tick, blast));
}

bool can_step_onto(const struct fire_forecast *forecast, int site, int tick) {
    if (site == forecast->drop_site && tick > forecast->drop_tick)
        return tick > forecast->bombs[forecast->bomb_count - 1].blast.tick;
    return tick >= first_opening(forecast, site);
}

// Adds a visit to a neighbouring site for each lull between its fires. True if a visit lasts beyond
// `until`.
static bool step_to(struct walker *walker, int previous, int site, int last_tick, int until) {
    const struct fire_forecast *forecast = walker->forecast;
    int last = min_int(walker->visits[previous].fire, last_tick);
    int tick = max_int(walker->visits[previous].arrival + 1, first_opening(forecast, site));
    if (walker->closes && tick <= last)
        last = min_int(last, walker->closes(walker->context, site) - 1);
    while (tick <= last && (tick = next_entry(forecast, site, tick)) <= last) {
        int fire = next_fire(forecast, site, tick);
        add_visit(walker, (struct site_visit){site, tick, fire, previous, NO_VISIT});
        work_spend(forecast->work, 16);
        if (fire > until)
            return true;
        tick = fire;
    }
    return false;
}

static void begin_search(struct walker *walker, const int *sites, int count, int tick) {
    while (walker->count > 0)
        walker->first_visits[walker->visits[--walker->count].site] = NO_VISIT;
    walker->open.count = 0;
    for (int i = 0; i < count; i++) {
        int fire = next_fire(walker->forecast, sites[i], tick + 1);
        add_visit(walker, (struct site_visit){sites[i], tick, fire, NO_VISIT, NO_VISIT});
    }
}

static int search(struct walker *walker, int last_tick, int until) {
    while (walker->open.count > 0) {
        int visit = heap_pop(&walker->open).value;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = walker->visits[visit].site + walker->forecast->steps[direction];
            if (step_to(walker, visit, next, last_tick, until))
                return walker->count - 1;
        }
    }
    return NO_VISIT;
}

void find_visits(struct walker *walker, const int *sites, int count, int tick, int last_tick) {
    begin_search(walker, sites, count, tick);
    search(walker, min_int(last_tick, FOR_GOOD), NEVER);
}

int find_shelter(struct walker *walker, int site, int tick, int until) {
    begin_search(walker, &site, 1, tick);
    return walker->visits[0].fire > until ? 0 : search(walker, until, until);
}

void trace_walk(const struct walker *walker, int visit, int last_tick, struct cell *walk) {
    for (int tick = last_tick; visit != NO_VISIT; visit = walker->visits[visit].previous)
        for (; tick >= walker->visits[visit].arrival; tick--)
            walk[tick] = site_cell(walker->forecast, walker->visits[visit].site);
}
