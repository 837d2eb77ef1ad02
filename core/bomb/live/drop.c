#include "core/bomb/live/drop.h"

struct drop_trial drop_trial_create(struct fire_forecast *forecast) {
    struct work *work = forecast->work;
    int bombs = forecast->bomb_count + 1;
    return (struct drop_trial){.forecast = forecast,
                               .linked = NEW_ARRAY(work, int, bombs),
                               .earlier = NEW_ARRAY(work, struct blast, bombs),
                               .obstacles = NEW_ARRAY(work, int, forecast->site_count),
                               .is_linked = NEW_ZEROED(work, bool, bombs),
                               .is_obstacle = NEW_ZEROED(work, bool, forecast->site_count)};
}

// Bombs that go off before the tick `since` cannot be affected.
static void add_obstacle(struct drop_trial *trial, int site, int since) {
    const struct fire_forecast *forecast = trial->forecast;
    trial->is_obstacle[site] = true;
    trial->obstacles[trial->obstacle_count++] = site;
    if (forecast->sites[site].kind == BOMB_ENEMY && site != forecast->drop_site)
        return; // rays pass it whether it lives or not
    for (int i = forecast->sites[site].first_ray; i != NO_RAY; i = forecast->rays[i].next) {
        int bomb = forecast->rays[i].bomb;
        if (trial->is_linked[bomb] || forecast->bombs[bomb].blast.tick < since)
            continue;
        trial->is_linked[bomb] = true;
        trial->earlier[trial->linked_count] = forecast->bombs[bomb].blast;
        trial->linked[trial->linked_count++] = bomb;
    }
}

static void link_along_rays(struct drop_trial *trial, const struct placed_bomb *bomb, int since) {
    const struct fire_forecast *forecast = trial->forecast;
    if (!trial->is_obstacle[bomb->site])
        add_obstacle(trial, bomb->site, since);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (int distance = 1; distance <= bomb->span[direction]; distance++) {
            int site = bomb->site + distance * forecast->steps[direction];
            const struct live_site *here = &forecast->sites[site];
            if ((here->kind != BOMB_FLOOR || here->bomb != NO_BOMB) && !trial->is_obstacle[site])
                add_obstacle(trial, site, since);
        }
        work_spend(forecast->work, 8 + 4L * bomb->span[direction]);
    }
}

static void count_destroyed(const struct drop_trial *trial, int by_kind[BOMB_CELL_KINDS]) {
    for (int i = 0; i < trial->obstacle_count; i++) {
        int site = trial->obstacles[i];
        by_kind[trial->forecast->sites[site].kind] += next_fire(trial->forecast, site, 1) != NEVER;
    }
}

void try_drop(struct drop_trial *trial, int site, int tick) {
    struct fire_forecast *forecast = trial->forecast;
    int goes_off = min_int(tick + forecast->question->fuse, next_fire(forecast, site, tick));
    ASSERT(goes_off > tick);
    forecast_add_drop(forecast, site, tick);
    add_obstacle(trial, site, goes_off);
    for (int i = 0; i < trial->linked_count; i++)
        link_along_rays(trial, &forecast->bombs[trial->linked[i]], goes_off);

    int without[BOMB_CELL_KINDS] = {0};
    int with[BOMB_CELL_KINDS] = {0};
    count_destroyed(trial, without);
    forecast_set_off(forecast, trial->linked, trial->linked_count);
    count_destroyed(trial, with);
    trial->kills = max_int(0, with[BOMB_ENEMY] - without[BOMB_ENEMY]);
    trial->blocks = max_int(0, with[BOMB_BLOCK] - without[BOMB_BLOCK]);
}

void undo_drop(struct drop_trial *trial) {
    while (trial->obstacle_count > 0)
        trial->is_obstacle[trial->obstacles[--trial->obstacle_count]] = false;
    while (trial->linked_count > 0) {
        int bomb = trial->linked[--trial->linked_count];
        trial->is_linked[bomb] = false;
        trial->forecast->bombs[bomb].blast = trial->earlier[trial->linked_count];
    }
    forecast_remove_drop(trial->forecast);
}
