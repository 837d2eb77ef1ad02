#include "core/bomb/live/forecast.h"

static void add_ray(struct fire_forecast *forecast, int site, int direction, int distance) {
    int *first = &forecast->sites[site].first_ray;
    forecast->rays[forecast->ray_count] = (struct live_ray){*first, (int16_t)forecast->bomb_count,
                                                            (int16_t)direction, (int16_t)distance};
    *first = forecast->ray_count++;
}

static void remove_ray(struct fire_forecast *forecast, int site) {
    int *first = &forecast->sites[site].first_ray;
    *first = forecast->rays[*first].next;
    forecast->ray_count--;
}

static void add_bomb(struct fire_forecast *forecast, int site, int due, int radius) {
    ASSERT(forecast->bomb_count <= forecast->question->bomb_count);
    struct placed_bomb *bomb = &forecast->bombs[forecast->bomb_count];
    *bomb = (struct placed_bomb){.site = site, .due = due, .blast.tick = NEVER};
    add_ray(forecast, site, 0, 0);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int step = forecast->steps[direction];
        int span = 0;
        for (int next = site + step; span < radius && forecast->sites[next].kind != BOMB_WALL;
             next += step)
            add_ray(forecast, next, direction, ++span);
        bomb->span[direction] = (int16_t)span;
        work_spend(forecast->work, 4L * span);
    }
    forecast->bomb_count++;
}

void forecast_add_drop(struct fire_forecast *forecast, int site, int tick) {
    forecast->drop_site = site;
    forecast->drop_tick = tick;
    add_bomb(forecast, site, tick + forecast->question->fuse, forecast->question->board.radius);
}

void forecast_remove_drop(struct fire_forecast *forecast) {
    forecast->drop_site = NO_SITE;
    const struct placed_bomb *bomb = &forecast->bombs[--forecast->bomb_count];
    remove_ray(forecast, bomb->site);
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int distance = 1; distance <= bomb->span[direction]; distance++)
            remove_ray(forecast, bomb->site + distance * forecast->steps[direction]);
}

// Sets off any bomb that a ray meets, and says whether the ray ends there.
static bool strike(struct fire_forecast *forecast, int site, int tick) {
    const struct live_site *here = &forecast->sites[site];
    if (here->kind == BOMB_BLOCK && next_fire(forecast, site, 1) >= tick)
        return true;
    int met = site == forecast->drop_site ? forecast->bomb_count - 1 : here->bomb;
    if (met == NO_BOMB)
        return false;
    struct placed_bomb *bomb = &forecast->bombs[met];
    if (bomb->blast.tick == NEVER) {
        bomb->blast.tick = tick;
        push_at_tick(&forecast->pending, tick, met);
    }
    return forecast->question->bombs_stop_rays && bomb->blast.tick >= tick;
}

static void explode(struct fire_forecast *forecast, struct placed_bomb *bomb, int tick) {
    bomb->blast.tick = tick;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int reach = 0;
        for (bool stopped = false; !stopped && reach < bomb->span[direction];)
            stopped = strike(forecast, bomb->site + ++reach * forecast->steps[direction], tick);
        bomb->blast.reach[direction] = (int16_t)reach;
        work_spend(forecast->work, 8 + 2L * reach);
    }
}

void forecast_set_off(struct fire_forecast *forecast, const int *bombs, int count) {
    for (int i = 0; i < count; i++) {
        forecast->bombs[bombs[i]].blast = (struct blast){.tick = NEVER};
        push_at_tick(&forecast->pending, forecast->bombs[bombs[i]].due, bombs[i]);
    }
    while (forecast->pending.count > 0) {
        struct heap_entry next = heap_pop(&forecast->pending);
        int tick = (int)(next.key >> 32);
        if (tick <= forecast->bombs[next.value].blast.tick) // else a chain came first
            explode(forecast, &forecast->bombs[next.value], tick);
    }
}

static void lay_out_sites(struct fire_forecast *forecast) {
    const struct live_question *question = forecast->question;
    const struct grid *grid = &question->board.grid;
    forecast->stride = grid->width + 2;
    forecast->site_count = forecast->stride * (grid->height + 2);
    forecast->sites = NEW_ARRAY(forecast->work, struct live_site, forecast->site_count);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct cell step = cell_step((struct cell){0, 0}, direction);
        forecast->steps[direction] = step.y * forecast->stride + step.x;
    }
    for (struct cell cell = {-1, -1}; cell.y <= grid->height; cell.y++) {
        for (cell.x = -1; cell.x <= grid->width; cell.x++) {
            int kind = grid_contains(grid, cell) ? grid_at(grid, cell) : BOMB_WALL;
            forecast->sites[site_of(forecast, cell)] =
                (struct live_site){NO_RAY, NO_BOMB, 0, (uint8_t)kind};
        }
        work_spend(forecast->work, grid->width);
    }
    for (int i = 0; i < question->flame_count; i++) {
        struct live_site *site = &forecast->sites[site_of(forecast, question->flames[i].cell)];
        site->flame = (int16_t)max_int(site->flame, question->flames[i].ticks);
    }
}

static int most_rays(const struct grid *grid, int radius) {
    return 1 + min_int(2 * radius, grid->width) + min_int(2 * radius, grid->height);
}

struct fire_forecast *forecast_create(struct work *work, const struct live_question *question) {
    struct fire_forecast *forecast = NEW_ARRAY(work, struct fire_forecast, 1);
    *forecast = (struct fire_forecast){.work = work, .question = question, .drop_site = NO_SITE};
    lay_out_sites(forecast);
    int rays = most_rays(&question->board.grid, question->board.radius);
    for (int i = 0; i < question->bomb_count; i++)
        rays += most_rays(&question->board.grid, question->bombs[i].radius);
    forecast->rays = NEW_ARRAY(work, struct live_ray, rays);
    forecast->bombs = NEW_ARRAY(work, struct placed_bomb, question->bomb_count + 1);
    forecast->pending.entries = NEW_ARRAY(work, struct heap_entry, 2 * (question->bomb_count + 1));

    int *all = NEW_ARRAY(work, int, question->bomb_count);
    for (int i = 0; i < question->bomb_count; i++) {
        const struct live_bomb *given = &question->bombs[i];
        int site = site_of(forecast, given->cell);
        forecast->sites[site].bomb = (int16_t)i;
        add_bomb(forecast, site, forecast->sites[site].flame > 0 ? 1 : given->timer, given->radius);
        all[i] = i;
    }
    forecast_set_off(forecast, all, question->bomb_count);
    return forecast;
}

int forecast_last_fire(const struct fire_forecast *forecast) {
    const struct live_question *question = forecast->question;
    int last = 1;
    for (int i = 0; i < question->flame_count; i++)
        last = max_int(last, question->flames[i].ticks);
    for (int i = 0; i < forecast->bomb_count; i++)
        last = max_int(last, forecast->bombs[i].blast.tick + question->flame_ticks - 1);
    return last;
}

int next_lull(const struct fire_forecast *forecast, int site, int from) {
    int lull = max_int(from, forecast->sites[site].flame + 1);
    for (int before = 0; before != lull;) {
        before = lull;
        for (int i = forecast->sites[site].first_ray; i != NO_RAY; i = forecast->rays[i].next) {
            int tick = ray_tick(forecast, &forecast->rays[i]);
            if (tick <= lull)
                lull = max_int(lull, tick + forecast->question->flame_ticks);
        }
    }
    return lull;
}
