#include "core/tactics/threat/origins.h"

#include "core/tactics/range.h"

int64_t most_origins(const struct origin_finder *finder, struct foe_list foes) {
    int64_t count = 0;
    for (int i = 0; i < foes.count; i++) {
        const struct unit *foe = &finder->battle->units[foes.units[i]];
        const struct reach *reach = &finder->reaches[foes.units[i]];
        for (int weapon = 0; weapon < foe->weapon_count; weapon++)
            count += min_int(cells_within(reach->grid, foe->weapons[weapon].max_range),
                             box_area(reach->box));
    }
    return count;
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

static int add_origins(struct origin_finder *finder, int index, struct origin *origins) {
    const struct battle *battle = finder->battle;
    const struct unit *unit = &battle->units[finder->unit];
    const struct unit *foe = &battle->units[index];
    const struct reach *reach = &finder->reaches[index];
    struct mover mover = mover_of(battle, foe, WITHOUT_FRIENDS);
    int clear_below = cost_of_meeting(&mover, reach, unit);
    int count = 0;
    for (int weapon = 0; weapon < foe->weapon_count; weapon++) {
        if (!unit_can_target(foe, weapon, unit))
            continue;
        for (struct origins all =
                 origins_of(finder->scratch.work, battle, &foe->weapons[weapon], reach, unit->cell);
             origins_next(&all);) {
            if (!can_arrive(&finder->scratch, &mover, reach, all.ring.cell, clear_below))
                continue;
            if (!origins)
                return 1;
            origins[count++] = (struct origin){index, weapon, all.ring.cell, NULL};
        }
    }
    return count;
}

int find_origins(struct origin_finder *finder, struct foe_list *foes, struct origin *origins) {
    struct work *work = finder->scratch.work;
    struct arena_mark mark = work_mark(work);
    bool *attacks = NEW_ARRAY(work, bool, foes->count);
    int count = 0;
    for (int i = 0; i < foes->count; i++) {
        int added = add_origins(finder, foes->units[i], origins ? origins + count : NULL);
        attacks[i] = added > 0;
        count += added;
        work_spend(work, 16 + 8L * added);
    }
    // Only now, since time may run out above, and the list must stay true.
    int kept = 0;
    for (int i = 0; i < foes->count; i++)
        if (attacks[i])
            foes->units[kept++] = foes->units[i];
    foes->count = kept;
    work_release(work, mark);
    return count;
}
