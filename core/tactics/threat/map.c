#include "core/tactics/threat/map.h"

#include "core/base/heap.h"
#include "core/tactics/threat/origins.h"

// Finding so few origins takes a few milliseconds, and is done even if time is up.
enum { CHEAP_ORIGINS = 30000 };

static const struct chance safe = {0, 0, true};
static const struct chance unknown = {0, 1, false};

struct survey {
    struct work *work;
    struct threat_map *map;
    struct origin_finder finder;
    int surveyed;         // tiles
    struct bounds **open; // of the different situations, those that are not exact
    int open_count;
    double tolerance;
};

struct threat_map threat_map_begin(struct work *work, const struct battle *battle, int unit) {
    struct threat_map map = {.battle = battle_copy(work, battle), .unit = unit};
    struct reach reach = reach_find(work, battle, &battle->units[unit], AMONG_ALL);
    struct cell_list stops = reach_stops(work, &reach);
    // A unit only ever stands in its foes' way, so with it off the board they reach all they could.
    battle_set_occupant(&map.battle, battle->units[unit].cell, NOBODY);
    map.suspects = danger_zones(work, &map.battle, unit);
    map.count = stops.count;
    map.tiles = NEW_ARRAY(work, struct threat_tile, stops.count);
    for (int i = 0; i < stops.count; i++) {
        struct foe_list foes = zone_at(map.suspects, grid_index(&battle->map, stops.cells[i]));
        map.tiles[i] = (struct threat_tile){stops.cells[i], foes, foes.count ? &unknown : &safe};
    }
    work_spend(work, stops.count);
    return map;
}

static const struct chance *find_chance(struct survey *survey, struct table *by_hash,
                                        const struct origin *origins, int count) {
    struct work *work = survey->work;
    const struct battle *battle = &survey->map->battle;
    struct arena_mark mark = work_mark(work);
    struct situation situation =
        situation_create(work, battle->rules, &battle->units[survey->map->unit], origins, count);
    uint64_t hash = situation_hash(&situation);
    const struct bounds *earlier = table_pointer(by_hash, &hash);
    if (earlier && situation_equal(&earlier->situation, &situation)) {
        work_release(work, mark);
        return &earlier->death;
    }
    struct bounds *bounds = NEW_ARRAY(work, struct bounds, 1);
    *bounds = bounds_create(work, situation);
    if (!earlier)
        table_add_pointer(by_hash, &hash, bounds);
    if (!bounds->final)
        survey->open[survey->open_count++] = bounds;
    return &bounds->death;
}

static void survey_tiles(void *context) {
    struct survey *survey = context;
    struct work *work = survey->work;
    struct threat_map *map = survey->map;
    struct attack_cache attacks = attack_cache_create(work, &map->battle, map->unit);
    struct table by_hash = {0};
    table_reset(&by_hash, work, 1, 1, 0);
    survey->open = NEW_ARRAY(work, struct bounds *, map->count);
    struct origin *origins = NULL;
    for (int64_t room = 0; survey->surveyed < map->count; survey->surveyed++) {
        struct threat_tile *tile = &map->tiles[survey->surveyed];
        int64_t most = most_origins(&survey->finder, tile->attackers);
        if (most == 0)
            continue;
        if (most > room) {
            room = most + most / 2;
            origins = NEW_ARRAY(work, struct origin, room);
        }
        battle_move(&map->battle, map->unit, tile->cell);
        int count = find_origins(&survey->finder, &tile->attackers, origins);
        ASSERT(count <= most);
        count = choose_attacks(&attacks, origins, count);
        tile->death = count > 0 ? find_chance(survey, &by_hash, origins, count) : &safe;
    }
}

// For the tiles that there was no time for.
static void name_attackers(struct survey *survey) {
    struct threat_map *map = survey->map;
    int64_t origins = 0;
    for (int i = survey->surveyed; i < map->count && origins <= CHEAP_ORIGINS; i++)
        origins += most_origins(&survey->finder, map->tiles[i].attackers);
    if (origins > CHEAP_ORIGINS || map->battle.opaque ||
        grid_area(&map->battle.map) > CHEAP_ORIGINS / 8)
        return;
    for (struct threat_tile *tile = map->tiles + survey->surveyed; tile < map->tiles + map->count;
         tile++) {
        battle_move(&map->battle, map->unit, tile->cell);
        if (find_origins(&survey->finder, &tile->attackers, NULL) == 0)
            tile->death = &safe;
    }
}

// The least goes first: a wide gap that is cheap to work on.
static void enqueue(const struct survey *survey, struct heap *queue, int index) {
    const struct bounds *bounds = survey->open[index];
    double gap = bounds->death.at_most - bounds->death.at_least;
    if (!bounds->final && (gap > survey->tolerance || survey->tolerance == 0))
        heap_push(queue, (int64_t)((double)bounds->cost / (gap + 1e-6)), index);
}

struct step_in_hand {
    struct work *work;
    struct bounds *bounds;
};

static void tighten(void *context) {
    struct step_in_hand *step = context;
    bounds_tighten(step->work, step->bounds);
}

static void tighten_all(void *context) {
    struct survey *survey = context;
    struct work *work = survey->work;
    struct heap queue = {NEW_ARRAY(work, struct heap_entry, survey->open_count), 0};
    for (int i = 0; i < survey->open_count; i++)
        enqueue(survey, &queue, i);
    while (queue.count > 0) {
        int index = heap_pop(&queue).value;
        struct arena_mark mark = work_mark(work);
        // A step that runs out of memory ends only its own situation.
        bool finished =
            work_attempt(work, tighten, &(struct step_in_hand){work, survey->open[index]});
        work_release(work, mark);
        if (finished)
            enqueue(survey, &queue, index);
        else
            work_poll(work);
    }
}

void threat_map_solve(struct work *work, struct threat_map *map, double tolerance) {
    struct survey survey = {work,
                            map,
                            {&map->battle, map->unit, map->suspects.reaches,
                             arrival_scratch_create(work, &map->battle)},
                            .tolerance = tolerance};
    if (!work_attempt(work, survey_tiles, &survey))
        name_attackers(&survey);
    work_attempt(work, tighten_all, &survey);
}
