// What a unit can strike, or use an item on, from the cells in its reach.
#pragma once

#include "core/tactics/area.h"
#include "core/tactics/reach.h"

// Every cell that a weapon that is ready can strike from a stop, in reading order. With a `victim`,
// only the weapons that can target it count.
struct cell_list range_cells(struct work *work, const struct battle *battle,
                             const struct unit *unit, const struct reach *reach,
                             const struct unit *victim);

// Visits, in reading order, the stops from which one weapon can strike a cell:
//     for (struct origins all = origins_of(...); origins_next(&all);) use(all.ring.cell);
struct origins {
    struct ring ring;
    const struct battle *battle;
    const struct reach *reach;
    const struct weapon *area; // the weapon if it has an area, else NULL
    struct cell aim;           // for an area, an aim that covers the target
    bool needs_sight;
};

static inline struct origins origins_of(struct work *work, const struct battle *battle,
                                        const struct weapon *weapon, const struct reach *reach,
                                        struct cell target) {
    struct box box =
        weapon->stationary ? (struct box){reach->start.x, reach->start.y, 1, 1} : reach->box;
    bool is_area = weapon->area.size > 0;
    bool needs_sight = battle->opaque && !weapon->arcs && !is_area;
    int span = weapon_span(weapon);
    work_spend(work, (int64_t)cells_within(reach->grid, span) * (needs_sight ? 8 * span : 1));
    if (is_area)
        work_spend(work, (int64_t)min_int(box_area(box), cells_within(reach->grid, span)) *
                             cells_within(reach->grid, weapon->area.size) * span);
    return (struct origins){
        ring_around(reach->grid, target, is_area ? 0 : weapon->min_range, span, box), battle, reach,
        is_area ? weapon : NULL, .needs_sight = needs_sight};
}

static inline bool origins_next(struct origins *all) {
    while (ring_next(&all->ring))
        if (all->reach->cells[box_index(all->reach->box, all->ring.cell)].can_stop &&
            (!all->needs_sight || battle_in_sight(all->battle, all->ring.cell, all->ring.centre)) &&
            (!all->area ||
             find_aim(all->battle, all->area, all->ring.cell, all->ring.centre, &all->aim)))
            return true;
    return false;
}

// Visits each weapon and stop with which a unit can strike a victim at some cell, by weapon and
// then in reading order. For an area, only one of the possible aims is given.
//     for (struct attacks all = attacks_on(...); attacks_next(&all);) use(all.weapon, all.cell);
struct attacks {
    int weapon;
    struct cell cell;

    struct work *work;
    const struct unit *unit, *victim;
    struct cell at;
    bool listing; // `origins` is that of `weapon`
    struct origins origins;
};

static inline struct attacks attacks_on(struct work *work, const struct battle *battle,
                                        const struct unit *unit, const struct reach *reach,
                                        const struct unit *victim, struct cell at) {
    struct attacks all;
    all.weapon = unit_is_stopped(unit, ACTING) ? MOST_WEAPONS : NO_WEAPON;
    all.work = work;
    all.unit = unit;
    all.victim = victim;
    all.at = at;
    all.listing = false;
    all.origins.battle = battle;
    all.origins.reach = reach;
    return all;
}

// Goes on to the next weapon that is worth looking at.
bool attacks_next_weapon(struct attacks *all);

static inline bool attacks_next(struct attacks *all) {
    do {
        while (all->listing && origins_next(&all->origins)) {
            all->cell = all->origins.ring.cell;
            if (!cell_equal(all->cell, all->at))
                return true;
        }
    } while (attacks_next_weapon(all));
    return false;
}

// The attack in hand, as an action.
static inline struct action attack_in_hand(const struct attacks *all) {
    int unit = all->unit->def->number;
    return all->origins.area ? aim_from(unit, all->cell, all->weapon, all->origins.aim)
                             : attack_from(unit, all->cell, all->weapon, all->victim->def->number);
}

static inline bool can_attack(struct work *work, const struct battle *battle,
                              const struct unit *unit, const struct reach *reach,
                              const struct unit *victim) {
    struct attacks all = attacks_on(work, battle, unit, reach, victim, victim->cell);
    return attacks_next(&all);
}

// The stops from which any of its weapons can strike a foe, in reading order.
struct cell_list attack_origins(struct work *work, const struct battle *battle,
                                const struct unit *unit, const struct reach *reach,
                                const struct unit *victim);
