#include "core/tactics/threat/origins.h"

#include "core/tactics/fight/traits.h"
#include "core/tactics/range.h"

struct origin_finder origin_finder_create(struct work *work, const struct battle *battle,
                                          int unit) {
    struct origin_finder finder = {unit, .scratch = arrival_scratch_create(work, battle)};
    table_reset(&finder.known_reaches, work, 1, 1, 0);
    return finder;
}

// A hash of the terrain and the units that can block a foe, except `unit`.
static uint64_t layout_for(const struct battle *board, const struct unit *foe, int unit) {
    uint64_t hash = hash_on(terrain_version(board), (uint64_t)foe->def->number);
    for (int i = 0; i < board->unit_count; i++)
        if (i != unit && unit_opposes(foe, &board->units[i]))
            hash = hash_on(hash, (uint64_t)i);
    return hash;
}

static const struct reach *reach_of(struct origin_finder *finder, struct battle *board, int index) {
    if (finder->reaches)
        return &finder->reaches[index];
    struct work *work = finder->scratch.work;
    const struct unit *foe = &board->units[index];
    struct cell cell = board->units[finder->unit].cell;
    int move = unit_allowed_move(work, board, foe);
    if (battle_distance(board, foe->cell, cell) > move + unit_longest_range(foe))
        return NULL;
    uint64_t key = hash_on(layout_for(board, foe, finder->unit), (uint64_t)move);
    work_spend(work, 2L * board->unit_count);
    struct reach *reach = table_pointer(&finder->known_reaches, &key);
    if (!reach) {
        reach = NEW_ARRAY(work, struct reach, 1);
        battle_set_occupant(board, cell, NOBODY);
        *reach = reach_from(work, mover_of(board, foe, WITHOUT_FRIENDS), foe->cell, move,
                            WITHOUT_FRIENDS);
        battle_set_occupant(board, cell, finder->unit);
        table_add_pointer(&finder->known_reaches, &key, reach);
    }
    return reach;
}

// Paths that cost less than this come nowhere near the unit.
static int cost_of_meeting(const struct mover *mover, const struct reach *reach,
                           const struct unit *unit) {
    int cost = CANNOT_ENTER;
    for (struct ring ring =
             ring_around(reach->grid, unit->cell, 0, halts_mover(mover, unit), reach->box);
         ring_next(&ring);)
        if (reach_can_stop(reach, ring.cell))
            cost = min_int(cost, reach_cost(reach, ring.cell));
    return max_int(cost, 1);
}

static void add_origin(struct origin_finder *finder, struct origin origin) {
    finder->origins =
        GROW_ARRAY(finder->scratch.work, finder->origins, finder->count, &finder->room);
    finder->origins[finder->count++] = origin;
}

bool find_origins(struct origin_finder *finder, struct battle *board, int foe,
                  struct attack_cache *cache) {
    struct work *work = finder->scratch.work;
    const struct unit *unit = &board->units[finder->unit];
    const struct unit *attacker = &board->units[foe];
    const struct reach *reach = reach_of(finder, board, foe);
    work_spend(work, 16);
    if (!reach)
        return false;
    struct mover mover = mover_of(board, attacker, WITHOUT_FRIENDS);
    int clear_below = cost_of_meeting(&mover, reach, unit);
    int before = finder->count;
    uint64_t pair = cache ? pair_fingerprint(attacker, &cache->unit) : 0;
    for (struct attacks all = attacks_on(work, board, attacker, reach, unit, unit->cell);
         attacks_next(&all);) {
        if (!can_arrive(&finder->scratch, &mover, reach, all.cell, clear_below))
            continue;
        if (!cache)
            return true;
        struct engagement engagement;
        engage_at(&engagement, board, attacker, all.weapon, all.cell, &cache->unit, unit->cell);
        add_origin(finder, (struct origin){foe, all.weapon, all.cell,
                                           know_fight(cache, &engagement, pair), NULL});
    }
    return finder->count > before;
}
