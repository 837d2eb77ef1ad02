// What a unit can strike or heal from the cells in its reach.
#pragma once

#include "core/tactics/reach.h"

// Every cell that a weapon with a use left can strike from a stop, in reading order. With a
// `victim`, only the weapons that can target it count.
struct cell_list range_cells(struct work *work, const struct battle *battle,
                             const struct unit *unit, const struct reach *reach,
                             const struct unit *victim);

// Visits, in reading order, the stops from which one weapon can strike a cell:
//     for (struct origins all = origins_of(...); origins_next(&all);) use(all.ring.cell);
struct origins {
    struct ring ring;
    const struct battle *battle;
    const struct reach *reach;
    bool needs_sight;
};

static inline struct origins origins_of(struct work *work, const struct battle *battle,
                                        const struct weapon *weapon, const struct reach *reach,
                                        struct cell target) {
    struct box box =
        weapon->stationary ? (struct box){reach->start.x, reach->start.y, 1, 1} : reach->box;
    bool needs_sight = battle->opaque && !weapon->arcs;
    work_spend(work, (int64_t)cells_within(reach->grid, weapon->max_range) *
                         (needs_sight ? 8 * weapon->max_range : 1));
    return (struct origins){
        ring_around(reach->grid, target, weapon->min_range, weapon->max_range, box), battle, reach,
        needs_sight};
}

static inline bool origins_next(struct origins *all) {
    while (ring_next(&all->ring))
        if (all->reach->cells[box_index(all->reach->box, all->ring.cell)].can_stop &&
            (!all->needs_sight || battle_in_sight(all->battle, all->ring.cell, all->ring.centre)))
            return true;
    return false;
}

// Whether it is worth looking for origins: the weapon may target the victim, and is not too far.
static inline bool may_attack(const struct unit *unit, int weapon, const struct reach *reach,
                              const struct unit *victim, struct cell at) {
    return grid_distance(reach->grid, reach->start, at) <=
               reach->move + unit->weapons[weapon].max_range &&
           unit_can_target(unit, weapon, victim);
}

// The stops from which any of its weapons can strike a foe, in reading order.
struct cell_list attack_origins(struct work *work, const struct battle *battle,
                                const struct unit *unit, const struct reach *reach,
                                const struct unit *victim);

// Visits the stops from which an item can be used on a friend, or on the unit itself, in the manner
// of `origins`.
struct healing_cells {
    struct ring ring;
    const struct reach *reach;
};

static inline struct healing_cells healing_cells_of(struct work *work, const struct unit *unit,
                                                    int item, const struct reach *reach,
                                                    const struct unit *target) {
    struct healing_item used = unit->items[item];
    bool is_self = cell_equal(target->cell, reach->start);
    // The unit takes itself along, so for itself every cell of the reach is in range.
    int least = is_self ? 0 : max_int(used.min_range, 1);
    int most = is_self ? reach->move : used.max_range;
    if (unit->item_uses[item] == 0 || (is_self && used.min_range > 0))
        most = -1;
    work_spend(work, 4 + min_int(box_area(reach->box), cells_within(reach->grid, most)));
    return (struct healing_cells){ring_around(reach->grid, target->cell, least, most, reach->box),
                                  reach};
}

static inline bool healing_cells_next(struct healing_cells *all) {
    while (ring_next(&all->ring))
        if (reach_can_stop(all->reach, all->ring.cell))
            return true;
    return false;
}
