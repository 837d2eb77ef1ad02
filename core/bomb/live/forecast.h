// When each bomb goes off and how far its rays go, from which follows when each cell burns.
//
// A site is a cell of the grid with a border of walls round it, so that a step needs no check.
#pragma once

#include "core/base/heap.h"
#include "core/bomb/live/question.h"

enum { NO_BOMB = -1, NO_RAY = -1, NO_SITE = -1 };

struct live_site {
    int first_ray; // a list of the rays that could come here
    int16_t bomb;  // an index into the question's bombs, or NO_BOMB
    int16_t flame; // the site burns from tick 1 to this one
    uint8_t kind;  // enum bomb_cell, as on tick 0
};

// One site on the path that a ray would take if only walls stopped it.
struct live_ray {
    int next;
    int16_t bomb;
    int16_t direction, distance;
};

struct blast {
    int tick;                  // NEVER until it is worked out
    int16_t reach[DIRECTIONS]; // how far each ray goes
};

struct placed_bomb {
    int site;
    int due;                  // the tick on which it goes off by itself
    int16_t span[DIRECTIONS]; // how far each ray could go
    struct blast blast;
};

struct fire_forecast {
    struct work *work;
    const struct live_question *question;
    int stride, site_count;
    int steps[DIRECTIONS]; // from a site to its neighbours
    struct live_site *sites;
    struct live_ray *rays;
    int ray_count;
    struct placed_bomb *bombs; // those of the question, then the player's
    int bomb_count;
    int drop_site, drop_tick; // of the player's bomb; NO_SITE while there is none
    struct heap pending;      // a bomb is queued for its timer, and again if a ray hits it
};

// Items come back by rising tick, and then by rising number.
static inline void push_at_tick(struct heap *heap, int tick, int item) {
    heap_push(heap, (int64_t)tick << 32 | item, item);
}

struct fire_forecast *forecast_create(struct work *work, const struct live_question *question);

// Add and remove the player's bomb. It has no blast until forecast_set_off.
void forecast_add_drop(struct fire_forecast *forecast, int site, int tick);
void forecast_remove_drop(struct fire_forecast *forecast);

// Works out the blasts of these bombs afresh. No other bomb's blast may depend on theirs.
void forecast_set_off(struct fire_forecast *forecast, const int *bombs, int count);

// The last tick on which anything burns, or 1.
int forecast_last_fire(const struct fire_forecast *forecast);

static inline int site_of(const struct fire_forecast *forecast, struct cell cell) {
    return (cell.y + 1) * forecast->stride + cell.x + 1;
}

static inline struct cell site_cell(const struct fire_forecast *forecast, int site) {
    return (struct cell){site % forecast->stride - 1, site / forecast->stride - 1};
}

// The tick on which a ray gets to its site, or NEVER.
static inline int ray_tick(const struct fire_forecast *forecast, const struct live_ray *ray) {
    const struct blast *blast = &forecast->bombs[ray->bomb].blast;
    return ray->distance <= blast->reach[ray->direction] ? blast->tick : NEVER;
}

// The first tick, from this one on, on which a site burns; or NEVER.
static inline int next_fire(const struct fire_forecast *forecast, int site, int from) {
    if (from <= forecast->sites[site].flame)
        return from;
    int first = NEVER;
    for (int i = forecast->sites[site].first_ray; i != NO_RAY; i = forecast->rays[i].next) {
        int tick = ray_tick(forecast, &forecast->rays[i]);
        first = tick + forecast->question->flame_ticks > from ? min_int(first, tick) : first;
    }
    return max_int(first, from);
}

// The first tick, from this one on, on which a site does not burn.
int next_lull(const struct fire_forecast *forecast, int site, int from);

// The first tick on which no wall, block, enemy or bomb of the question keeps a player from
// stepping onto a site; NEVER or more if there is none.
static inline int first_opening(const struct fire_forecast *forecast, int site) {
    const struct live_site *here = &forecast->sites[site];
    return here->kind == BOMB_FLOOR && here->bomb == NO_BOMB ? 1 : next_fire(forecast, site, 1) + 1;
}
