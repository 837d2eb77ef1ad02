#include "api/import/request/contact.h"

#include "core/tactics/movement.h"

// The parts of the map within which one type of unit can walk. Only those with such a unit on them
// are numbered, from 1.
struct regions {
    struct mover mover;
    uint16_t *of_cell;
    struct cell *queue;
    int count;
};

static void flood(struct work *work, struct regions *regions, struct cell start) {
    const struct mover *mover = &regions->mover;
    const struct grid *map = &mover->battle->map;
    uint16_t region = (uint16_t)++regions->count;
    regions->of_cell[grid_index(map, start)] = region;
    regions->queue[0] = start;
    for (int i = 0, count = 1; i < count; i++) {
        work_spend(work, 16);
        for (int direction = 0; direction < direction_count(mover->grid); direction++) {
            struct cell next = neighbour(mover->grid, regions->queue[i], direction);
            if (!grid_contains(map, next) || regions->of_cell[grid_index(map, next)] ||
                entry_cost(mover, next) == CANNOT_ENTER ||
                corner_bars(mover, regions->queue[i], next))
                continue;
            regions->of_cell[grid_index(map, next)] = region;
            regions->queue[count++] = next;
        }
    }
}

// For each region, the set of sides that have a unit on it or beside it.
static const uint32_t *find_sides(struct work *work, const struct regions *regions) {
    const struct battle *battle = regions->mover.battle;
    uint32_t *sides = NEW_ZEROED(work, uint32_t, regions->count + 1);
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *unit = &battle->units[i];
        work_spend(work, 32);
        for (struct ring ring =
                 ring_around(regions->mover.grid, unit->cell, 0, 1, battle_box(battle));
             ring_next(&ring);)
            sides[regions->of_cell[grid_index(&battle->map, ring.cell)]] |= 1U << unit->side;
    }
    return sides;
}

// Settles every unit that is of the leader's type.
static void find_for_type(struct work *work, const struct battle *battle, struct mover leader,
                          enum contact *contacts) {
    struct arena_mark mark = work_mark(work);
    const struct grid *map = &battle->map;
    struct regions regions = {leader, NEW_ZEROED(work, uint16_t, grid_area(map)),
                              NEW_ARRAY(work, struct cell, grid_area(map)), 0};
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *unit = &battle->units[i];
        if (mover_of(battle, unit, ALONE).type == leader.type &&
            entry_cost(&leader, unit->cell) != CANNOT_ENTER &&
            !regions.of_cell[grid_index(map, unit->cell)])
            flood(work, &regions, unit->cell);
    }
    const uint32_t *sides = find_sides(work, &regions);
    uint32_t all = 0;
    for (int i = 0; i <= regions.count; i++)
        all |= sides[i];
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *unit = &battle->units[i];
        int region = regions.of_cell[grid_index(map, unit->cell)];
        uint32_t foes = ~(1U << unit->side);
        if (mover_of(battle, unit, ALONE).type == leader.type)
            contacts[i] = !region                ? IN_A_WALL
                          : sides[region] & foes ? IN_CONTACT
                          : all & foes           ? CUT_OFF
                                                 : UNOPPOSED;
    }
    work_release(work, mark);
}

const enum contact *find_contacts(struct work *work, const struct battle *battle) {
    enum contact *contacts = NEW_ARRAY(work, enum contact, battle->unit_count);
    bool is_settled[MOST_UNIT_TYPES] = {false};
    for (int i = 0; i < battle->unit_count; i++) {
        struct mover mover = mover_of(battle, &battle->units[i], ALONE);
        if (!is_settled[mover.type])
            find_for_type(work, battle, mover, contacts);
        is_settled[mover.type] = true;
    }
    return contacts;
}
