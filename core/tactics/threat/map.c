// Every tile first gets its attackers and a quick bound. Then the distinct situations are searched,
// the smallest first, for as long as time allows.
#include "core/tactics/threat/map.h"

#include "core/tactics/range.h"
#include "core/tactics/threat/additive_damage.h"
#include "core/tactics/threat/expectimax.h"

// A survey of no more cells than this takes a few milliseconds, and is made even if time is up.
enum { CHEAP_SURVEY_CELLS = 500000 };

static const struct chance safe = {0, true};
static const struct chance unknown = {1, false};

struct survey {
    struct work *work;
    struct battle battle; // a copy, in which the unit moves from tile to tile
    int unit;
    struct threat_tile *tiles;
    int tile_count;
    struct origin *posts; // of the tile in hand
    struct attack_cache attacks;
    struct table by_hash;
    struct situation **situations;
    int situation_count;
    struct situation *in_hand;
};

// Lists the posts around a tile, and strikes off the foes that turn out to have none.
static int find_posts(struct survey *survey, struct threat_tile *tile) {
    int16_t *attackers = tile->attackers.units;
    int count = 0;
    for (int i = 0; i < tile->attackers.count; i++) {
        struct arena_mark mark = work_mark(survey->work);
        struct reach reach =
            reach_find(survey->work, &survey->battle, attackers[i], WITHOUT_FRIENDS);
        struct cell_list cells =
            attack_origins(survey->work, &survey->battle.units[attackers[i]], &reach, tile->cell);
        for (int k = 0; k < cells.count; k++)
            survey->posts[count++] = (struct origin){attackers[i], cells.cells[k], NULL};
        work_release(survey->work, mark);
    }
    tile->attackers.count = 0;
    for (int i = 0; i < count; i++)
        if (starts_foe(survey->posts, i))
            attackers[tile->attackers.count++] = (int16_t)survey->posts[i].foe;
    return count;
}

static void choose_attacks(struct survey *survey, int count) {
    struct origin *posts = survey->posts;
    int counters = 0;
    for (int i = 0, of_this_foe = 0; i < count; i++) {
        posts[i].attack = attack_from(&survey->attacks, posts[i].foe, posts[i].cell, true);
        of_this_foe = starts_foe(posts, i) ? 0 : of_this_foe;
        counters += max_int(0, posts[i].attack->counter_strikes - of_this_foe);
        of_this_foe = max_int(of_this_foe, posts[i].attack->counter_strikes);
        work_spend(survey->work, 8);
    }
    // A weapon with just enough uses could be spent before a foe that it cannot reach attacks.
    const struct weapon *weapon = &survey->battle.units[survey->unit].weapon;
    bool lasts = weapon->uses == UNLIMITED_USES || weapon->uses > counters;
    for (int i = 0; i < count && counters > 0 && (weapon->drain || !lasts); i++) {
        posts[i].attack = attack_from(&survey->attacks, posts[i].foe, posts[i].cell, false);
        work_spend(survey->work, 8);
    }
}

static const struct situation *find_situation(struct survey *survey, int post_count) {
    struct work *work = survey->work;
    struct arena_mark mark = work_mark(work);
    struct situation *situation = situation_create(
        work, survey->battle.rules, &survey->battle.units[survey->unit], survey->posts, post_count);
    uint64_t hash = situation_hash(situation);
    const struct situation *earlier = table_pointer(&survey->by_hash, &hash);
    if (earlier && situation_equal(earlier, situation)) {
        work_release(work, mark);
        return earlier;
    }
    situation->death = bound_death(work, situation);
    if (!earlier)
        table_add_pointer(&survey->by_hash, &hash, situation);
    if (!situation->death.exact && situation_is_searchable(situation))
        survey->situations[survey->situation_count++] = situation;
    return situation;
}

static void survey_tiles(void *context) {
    struct survey *survey = context;
    for (struct threat_tile *tile = survey->tiles; tile < survey->tiles + survey->tile_count;
         tile++) {
        if (tile->attackers.count == 0)
            continue;
        battle_move(&survey->battle, survey->unit, tile->cell);
        int count = find_posts(survey, tile);
        choose_attacks(survey, count);
        tile->death = count > 0 ? &find_situation(survey, count)->death : &safe;
    }
}

static void search_situation(void *context) {
    struct survey *survey = context;
    struct situation *situation = survey->in_hand;
    double death = situation->additive ? additive_death(survey->work, situation)
                                       : expectimax_death(survey->work, situation);
    situation->death = (struct chance){death, true};
}

static int compare_sizes(const void *first, const void *second) {
    const struct situation *a = *(struct situation *const *)first;
    const struct situation *b = *(struct situation *const *)second;
    return (a->foe_count + a->cell_count) - (b->foe_count + b->cell_count);
}

// A unit only ever stands in its foes' way, so with it off the board they reach all that they
// could. Gives the number of cells that the survey will visit.
static int64_t list_tiles(struct survey *survey) {
    struct work *work = survey->work;
    struct battle *battle = &survey->battle;
    struct reach reach = reach_find(work, battle, survey->unit, AMONG_FRIENDS);
    struct cell_list stops = reach_stops(work, &reach);
    battle->occupants[grid_index(&battle->map, battle->units[survey->unit].cell)] = NOBODY;
    struct zones suspects = danger_zones(work, battle, survey->unit);

    survey->tile_count = stops.count;
    survey->tiles = NEW_ARRAY(work, struct threat_tile, stops.count);
    int64_t cells = 0;
    int most_posts = 0;
    for (int i = 0; i < stops.count; i++) {
        struct foe_list foes = zone_at(suspects, grid_index(&battle->map, stops.cells[i]));
        survey->tiles[i] =
            (struct threat_tile){stops.cells[i], foes, foes.count ? &unknown : &safe};
        int posts = 0;
        for (int k = 0; k < foes.count; k++) {
            const struct unit *foe = &battle->units[foes.units[k]];
            posts += 2 * foe->weapon.max_range * (foe->weapon.max_range + 1);
            cells += min_int(grid_area(&battle->map), (2 * foe->move + 1) * (2 * foe->move + 1));
        }
        cells += 16L * posts;
        most_posts = max_int(most_posts, posts);
        work_spend(work, 1 + foes.count);
    }
    survey->posts = NEW_ARRAY(work, struct origin, most_posts);
    return cells;
}

struct threat_map threat_map(struct work *work, const struct battle *battle, int unit) {
    struct survey *survey = NEW_ARRAY(work, struct survey, 1);
    *survey = (struct survey){.work = work, .battle = battle_copy(work, battle), .unit = unit};
    int64_t cells = list_tiles(survey);
    survey->attacks = attack_cache_create(work, &survey->battle, unit);
    survey->situations = NEW_ARRAY(work, struct situation *, survey->tile_count);
    table_reset(&survey->by_hash, work, 1, 1, 0);
    if (cells <= CHEAP_SURVEY_CELLS)
        survey_tiles(survey);
    else
        work_attempt(work, survey_tiles, survey);

    qsort(survey->situations, (size_t)survey->situation_count, sizeof(void *), compare_sizes);
    for (int i = 0; i < survey->situation_count; i++) {
        struct arena_mark mark = work_mark(work);
        survey->in_hand = survey->situations[i];
        work_attempt(work, search_situation, survey);
        work_release(work, mark);
    }
    return (struct threat_map){survey->tiles, survey->tile_count};
}
