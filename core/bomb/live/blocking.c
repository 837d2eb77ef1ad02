#include "core/bomb/live/blocking.h"

enum { CHOICES = 1 + DIRECTIONS };

struct blocker {
    int site;             // NO_SITE once it has burnt
    int options[CHOICES]; // the sites it can move to, nearest the player's target first
    int option_count, chosen;
};

// The players after a tick, and the moves that are being tried from there. Standoffs form a list,
// not a call stack, since a game may last for thousands of ticks.
struct standoff {
    int tick, site;
    struct blocker *blockers;
    int targets[CHOICES]; // the player's moves that are left; the last is being tried
    int target_count;
    struct standoff *before, *after;
};

static int site_distance(const struct fire_forecast *forecast, int a, int b) {
    return cell_distance(site_cell(forecast, a), site_cell(forecast, b));
}

// Keeps a list in order of distance from `centre`, and then of insertion.
static void insert_by_distance(const struct fire_forecast *forecast, int *sites, int *count,
                               int site, int centre) {
    int distance = site_distance(forecast, site, centre);
    int at = (*count)++;
    for (; at > 0 && site_distance(forecast, sites[at - 1], centre) > distance; at--)
        sites[at] = sites[at - 1];
    sites[at] = site;
}

struct blockade *blockade_create(const struct fire_forecast *forecast, int64_t budget) {
    const struct live_question *question = forecast->question;
    struct blockade *blockade = NEW_ARRAY(forecast->work, struct blockade, 1);
    *blockade = (struct blockade){.walker = walker_create(forecast),
                                  .rivals = NEW_ARRAY(forecast->work, int, question->rivals.count),
                                  .budget = budget,
                                  .everyone = walker_create(forecast),
                                  .unplayed = walker_create(forecast)};
    blockade->walker.context = blockade;
    for (int i = 0; question->players_block && i < question->rivals.count; i++)
        insert_by_distance(forecast, blockade->rivals, &blockade->rival_count,
                           site_of(forecast, question->rivals.cells[i]),
                           site_of(forecast, question->board.start));
    return blockade;
}

// Whether a site is free on tick 1, or its rival can step away, perhaps behind a queue of other
// rivals. `asked` has a bit for each rival in the queue, and `behind` is the site of whoever
// enters.
static bool can_be_cleared(const struct blockade *blockade, int site, int behind, uint64_t *asked) {
    const struct fire_forecast *forecast = blockade->walker.forecast;
    int rival = 0;
    while (rival < blockade->rival_count && blockade->rivals[rival] != site)
        rival++;
    if (rival == blockade->rival_count)
        return true;
    if (*asked >> rival & 1)
        return false;
    *asked |= UINT64_C(1) << rival;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = site + forecast->steps[direction];
        if (next != behind && can_step_onto(forecast, next, 1) &&
            can_be_cleared(blockade, next, site, asked))
            return true;
    }
    return false;
}

int first_step_end(const struct blockade *blockade, int site) {
    const struct fire_forecast *forecast = blockade->walker.forecast;
    int start = site_of(forecast, forecast->question->board.start);
    return can_be_cleared(blockade, site, start, &(uint64_t){0}) ? site : start;
}

static int first_arrival(const struct walker *walker, int site) {
    int visit = walker->first_visits[site];
    return visit == NO_VISIT ? NEVER : walker->visits[visit].arrival;
}

static int closed_by_unplayed(const void *context, int site) {
    return first_arrival(&((const struct blockade *)context)->unplayed, site);
}

// A lower bound on the tick at which any rival can reach the site.
static int closed_by_anyone(const void *context, int site) {
    const struct blockade *blockade = context;
    const struct standoff *standoff = blockade->standoff;
    int tick = NEVER;
    for (int i = 0; i < blockade->played; i++)
        if (standoff->blockers[i].site != NO_SITE)
            tick = min_int(tick, standoff->tick + site_distance(blockade->walker.forecast, site,
                                                                standoff->blockers[i].site));
    return min_int(max_int(tick, first_arrival(&blockade->everyone, site)),
                   closed_by_unplayed(blockade, site));
}

static bool has_way_out(struct blockade *blockade, const struct standoff *standoff,
                        int (*closes)(const void *, int)) {
    blockade->standoff = standoff;
    blockade->walker.closes = closes;
    return find_shelter(&blockade->walker, standoff->site, standoff->tick, blockade->until) !=
           NO_VISIT;
}

// Rivals are alike, so the key has their sites in rising order.
static void make_key(const struct blockade *blockade, const struct standoff *standoff,
                     uint64_t *key) {
    key[0] = (uint64_t)standoff->tick << 32 | (uint64_t)standoff->site;
    for (int i = 0; i < blockade->played; i++) {
        uint64_t site = (uint64_t)standoff->blockers[i].site;
        int at = i + 1;
        for (; at > 1 && key[at - 1] > site; at--)
            key[at] = key[at - 1];
        key[at] = site;
    }
}

static void settle(struct blockade *blockade, const struct standoff *standoff, enum safety safety) {
    uint64_t key[1 + MOST_RIVALS];
    make_key(blockade, standoff, key);
    *table_add(&blockade->settled, key) = safety;
}

// What is known of a standoff without playing on.
static enum safety at_a_glance(struct blockade *blockade, const struct standoff *standoff) {
    if (next_fire(blockade->walker.forecast, standoff->site, standoff->tick) == standoff->tick)
        return UNSAFE;
    uint64_t key[1 + MOST_RIVALS];
    make_key(blockade, standoff, key);
    const uint64_t *known = table_find(&blockade->settled, key);
    if (known)
        return (enum safety)(*known);
    enum safety safety = has_way_out(blockade, standoff, closed_by_anyone)     ? SAFE
                         : has_way_out(blockade, standoff, closed_by_unplayed) ? UNDECIDED
                                                                               : UNSAFE;
    if (safety != UNDECIDED)
        settle(blockade, standoff, safety);
    return safety;
}

static int list_options(const struct fire_forecast *forecast, int site, int tick, int centre,
                        int options[CHOICES]) {
    int count = 0;
    options[count++] = site;
    for (int direction = 0; site != NO_SITE && direction < DIRECTIONS; direction++)
        if (can_step_onto(forecast, site + forecast->steps[direction], tick))
            insert_by_distance(forecast, options, &count, site + forecast->steps[direction],
                               centre);
    return count;
}

// Starts on the player's last untried move that no unplayed rival bars. False if none is left.
static bool begin_move(struct blockade *blockade, struct standoff *standoff) {
    for (; standoff->target_count > 0; standoff->target_count--) {
        int target = standoff->targets[standoff->target_count - 1];
        if (target != standoff->site && closed_by_unplayed(blockade, target) <= standoff->tick + 1)
            continue;
        for (int i = 0; i < blockade->played; i++) {
            struct blocker *blocker = &standoff->blockers[i];
            blocker->option_count = list_options(blockade->walker.forecast, blocker->site,
                                                 standoff->tick + 1, target, blocker->options);
            blocker->chosen = 0;
        }
        return true;
    }
    return false;
}

static bool next_reply(const struct blockade *blockade, struct standoff *standoff) {
    for (int i = 0; i < blockade->played; i++) {
        struct blocker *blocker = &standoff->blockers[i];
        if (++blocker->chosen < blocker->option_count)
            return true;
        blocker->chosen = 0;
    }
    return false;
}

// Plays the moves that are being tried. False if the rivals get in each other's way, or trade cells
// with the player: the reply in which those rivals stay put has the same result.
static bool play_tick(const struct blockade *blockade, const struct standoff *from,
                      struct standoff *to) {
    int target = from->targets[from->target_count - 1];
    to->tick = from->tick + 1;
    to->site = target;
    for (int i = 0; i < blockade->played; i++) {
        const struct blocker *blocker = &from->blockers[i];
        int site = blocker->options[blocker->chosen];
        if (blocker->site == target && site == from->site)
            return false;
        to->site = site == target ? from->site : to->site;
        to->blockers[i].site = site == target ? blocker->site : site;
    }
    for (int i = 0; i < blockade->played; i++) {
        int *site = &to->blockers[i].site;
        if (*site == NO_SITE)
            continue;
        for (int other = i + 1; other < blockade->played; other++)
            if (to->blockers[other].site == *site)
                return false;
        if (*site == to->site)
            return false;
        if (next_fire(blockade->walker.forecast, *site, to->tick) == to->tick)
            *site = NO_SITE;
    }
    return true;
}

static struct standoff *new_standoff(const struct blockade *blockade, struct standoff *before) {
    struct work *work = blockade->walker.forecast->work;
    struct standoff *standoff = NEW_ARRAY(work, struct standoff, 1);
    *standoff = (struct standoff){.blockers = NEW_ARRAY(work, struct blocker, blockade->played),
                                  .before = before};
    return standoff;
}

// Moves on to the next reply or move, given how the last reply ended. Returns the standoff's
// result, or UNDECIDED if there is more to try.
static enum safety go_on(struct blockade *blockade, struct standoff *standoff, enum safety reply) {
    if (reply == SAFE)
        return next_reply(blockade, standoff) ? UNDECIDED : SAFE;
    standoff->target_count--;
    return begin_move(blockade, standoff) ? UNDECIDED : UNSAFE;
}

static enum safety play_out(struct blockade *blockade, int first_target) {
    const struct fire_forecast *forecast = blockade->walker.forecast;
    table_reset(&blockade->settled, forecast->work, 1 + blockade->played, 1, 0);
    struct standoff *now = new_standoff(blockade, NULL);
    now->site = site_of(forecast, forecast->question->board.start);
    now->targets[now->target_count++] = first_target;
    for (int i = 0; i < blockade->played; i++)
        now->blockers[i].site = blockade->rivals[i];
    if (!begin_move(blockade, now))
        return UNSAFE;
    for (; blockade->budget > 0; blockade->budget--) {
        work_spend(forecast->work, 16L * (1 + blockade->played));
        struct standoff *next = now->after = now->after ? now->after : new_standoff(blockade, now);
        enum safety safety = play_tick(blockade, now, next) ? at_a_glance(blockade, next) : SAFE;
        if (safety == UNDECIDED) {
            now = next;
            now->target_count =
                list_options(forecast, now->site, now->tick + 1, now->site, now->targets);
            begin_move(blockade, now);
            continue;
        }
        while ((safety = go_on(blockade, now, safety)) != UNDECIDED) {
            if (!now->before)
                return safety;
            settle(blockade, now, safety);
            now = now->before;
        }
    }
    return UNDECIDED;
}

enum safety outlasts_blocking(struct blockade *blockade, int site, int until) {
    blockade->until = until;
    int last_tick = min_int(until, forecast_last_fire(blockade->walker.forecast));
    find_visits(&blockade->everyone, blockade->rivals, blockade->rival_count, 0, last_tick);
    for (blockade->played = 0;; blockade->played++) {
        const int *others = blockade->rivals + blockade->played;
        int other_count = blockade->rival_count - blockade->played;
        find_visits(&blockade->unplayed, others, other_count, 0, last_tick);
        enum safety at_worst = play_out(blockade, site);
        if (at_worst != UNSAFE || other_count == 0)
            return at_worst;
        find_visits(&blockade->unplayed, others, 0, 0, last_tick);
        enum safety at_best = play_out(blockade, site);
        if (at_best != SAFE)
            return at_best;
    }
}
