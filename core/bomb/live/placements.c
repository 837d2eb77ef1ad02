#include "core/bomb/live/placements.h"

#include "core/base/ranking.h"

struct placer {
    const struct fire_forecast *forecast;
    struct drop_trial *trial;
    struct walker approach; // all the player's visits, with no bomb dropped
    struct walker *escape;
    int last_fire;
    uint64_t survivors; // the rivals who can survive with no bomb dropped
};

static int compare_placements(const void *first, const void *second) {
    const struct live_placement *a = first;
    const struct live_placement *b = second;
    int order = count_bits(b->trapped) - count_bits(a->trapped);
    order = order ? order : b->kills - a->kills;
    order = order ? order : b->blocks - a->blocks;
    order = order ? order : a->tick - b->tick;
    return order ? order : cell_compare(a->cell, b->cell);
}

static uint64_t surviving_rivals(const struct placer *placer, uint64_t among) {
    struct cell_list rivals = placer->forecast->question->rivals;
    uint64_t survivors = 0;
    for (int i = 0; i < rivals.count; i++) {
        int site = site_of(placer->forecast, rivals.cells[i]);
        if (among >> i & 1 && find_shelter(placer->escape, site, 0, FOR_GOOD) != NO_VISIT)
            survivors |= UINT64_C(1) << i;
    }
    return survivors;
}

// The first tick by which a way out of a bomb's own blast is open: along one of its rays, and then
// to one side or past the end. In a dead end, this saves trying a drop on every tick.
static int first_way_out(const struct fire_forecast *forecast, int site) {
    int fuse = forecast->question->fuse;
    int first = NEVER;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int side = forecast->steps[direction ^ 1]; // at right angles
        int opening = 1;
        for (int steps = 1; steps <= fuse && opening < first; steps++) {
            int next = site + steps * forecast->steps[direction];
            opening = max_int(opening, first_opening(forecast, next));
            if (steps > forecast->question->board.radius) {
                first = min_int(first, opening);
            } else if (steps < fuse && opening < first) {
                int aside = min_int(first_opening(forecast, next - side),
                                    first_opening(forecast, next + side));
                first = min_int(first, max_int(opening, aside));
            }
            work_spend(forecast->work, 4);
        }
    }
    return first;
}

static bool try_placement(struct placer *placer, int site, int tick,
                          struct live_placement *placement) {
    struct drop_trial *trial = placer->trial;
    try_drop(trial, site, tick);
    bool survives = find_shelter(placer->escape, site, tick, FOR_GOOD) != NO_VISIT;
    if (survives)
        *placement = (struct live_placement){
            site_cell(placer->forecast, site), tick, trial->kills, trial->blocks,
            placer->survivors & ~surviving_rivals(placer, placer->survivors)};
    undo_drop(trial);
    return survives;
}

static bool earliest_placement(struct placer *placer, int site, struct live_placement *placement) {
    const struct fire_forecast *forecast = placer->forecast;
    const struct site_visit *visits = placer->approach.visits;
    int earliest = max_int(first_opening(forecast, site),
                           first_way_out(forecast, site) - forecast->question->fuse);
    for (int i = placer->approach.first_visits[site]; i != NO_VISIT; i = visits[i].later) {
        // Once all fire is over, a later drop fares no better.
        int last = min_int(visits[i].fire - 1, max_int(visits[i].arrival, placer->last_fire) + 1);
        for (int tick = max_int(earliest, visits[i].arrival + 1); tick <= last; tick++)
            if (try_placement(placer, site, tick, placement))
                return true;
    }
    return false;
}

static struct cell_list walk_for(struct placer *placer, const struct live_placement *placement) {
    const struct fire_forecast *forecast = placer->forecast;
    int site = site_of(forecast, placement->cell);
    int visit = placer->approach.first_visits[site];
    while (placer->approach.visits[visit].fire <= placement->tick)
        visit = placer->approach.visits[visit].later;

    try_drop(placer->trial, site, placement->tick);
    int last_fire = forecast_last_fire(forecast);
    struct cell *walk = NEW_ARRAY(forecast->work, struct cell, last_fire + 1);
    trace_walk(&placer->approach, visit, placement->tick, walk);
    trace_walk(placer->escape, find_shelter(placer->escape, site, placement->tick, FOR_GOOD),
               last_fire, walk);
    undo_drop(placer->trial);
    return (struct cell_list){walk, last_fire + 1};
}

struct live_placements rank_placements(struct walker *walker, struct drop_trial *trial) {
    const struct fire_forecast *forecast = walker->forecast;
    const struct live_question *question = forecast->question;
    struct placer placer = {
        forecast, trial, walker_create(forecast), walker, forecast_last_fire(forecast), 0};
    placer.survivors = surviving_rivals(&placer, UINT64_MAX);
    int start = site_of(forecast, question->board.start);
    find_visits(&placer.approach, &start, 1, 0, NEVER);

    struct ranking ranking = ranking_create(forecast->work, question->top,
                                            sizeof(struct live_placement), compare_placements);
    for (int site = 0; site < forecast->site_count; site++) {
        struct live_placement placement;
        if (placer.approach.first_visits[site] != NO_VISIT &&
            earliest_placement(&placer, site, &placement))
            ranking_offer(&ranking, &placement);
    }
    struct live_placements placements = {.items = ranking_finish(&ranking)};
    placements.count = ranking.count;
    if (placements.count > 0)
        placements.walk = walk_for(&placer, &placements.items[0]);
    return placements;
}
