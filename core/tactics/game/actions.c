#include "core/tactics/game/actions.h"

#include "core/base/sort.h"

struct listing {
    struct work *work;
    const struct battle *battle;
    const struct unit *unit;
    const struct reach *reach;
    action_visitor *visit;
    void *context;
};

static bool may_be_victim(const struct listing *listing, int weapon, const struct unit *other) {
    const struct unit *unit = listing->unit;
    return battle_distance(listing->battle, unit->cell, other->cell) <=
               listing->reach->move + weapon_span(&unit->def->weapons[weapon]) &&
           !area_spares(unit, weapon, other);
}

// The aims that have a victim are marked first, since each can be aimed at from many cells.
static void visit_bursts(const struct listing *listing, int index) {
    const struct battle *battle = listing->battle;
    struct weapon weapon = listing->unit->def->weapons[index];
    struct box box = grid_widen(&battle->map, listing->reach->box, weapon.max_range);
    bool *serves = NEW_ZEROED(listing->work, bool, box_area(box));
    for (const struct unit *other = battle->units; other < battle->units + battle->unit_count;
         other++) {
        if (!may_be_victim(listing, index, other))
            continue;
        work_spend(listing->work, 8L * cells_within(battle->rules->grid, weapon.area.size));
        for (struct ring ring =
                 ring_around(battle->rules->grid, other->cell, 0, weapon.area.size, box);
             ring_next(&ring);)
            serves[box_index(box, ring.cell)] |= battle_in_sight(battle, ring.cell, other->cell);
    }
    weapon.area.size = 0; // so that it is aimed as any other
    for (int i = 0; i < box_area(box); i++) {
        if (!serves[i])
            continue;
        struct cell aim = box_cell(box, i);
        for (struct origins all = origins_of(listing->work, battle, &weapon, listing->reach, aim);
             origins_next(&all);)
            listing->visit(listing->context,
                           aim_from(listing->unit->def->number, all.ring.cell, index, aim));
    }
    work_spend(listing->work, box_area(box) + battle->unit_count);
}

static void visit_lines_and_cones(const struct listing *listing, int index) {
    const struct battle *battle = listing->battle;
    const struct weapon *weapon = &listing->unit->def->weapons[index];
    struct cell_list near = {NEW_ARRAY(listing->work, struct cell, battle->unit_count), 0};
    for (int i = 0; i < battle->unit_count; i++)
        if (may_be_victim(listing, index, &battle->units[i]))
            near.cells[near.count++] = battle->units[i].cell;
    struct cell start = listing->reach->start;
    struct cell_list stops = weapon->stationary || near.count == 0
                                 ? (struct cell_list){&start, 1}
                                 : reach_stops(listing->work, listing->reach);
    for (const struct cell *from = stops.cells; from < stops.cells + stops.count; from++) {
        for (struct ring ring = ring_around(battle->rules->grid, *from, 1, 1, battle_box(battle));
             ring_next(&ring);) {
            bool any = false;
            for (int i = 0; i < near.count && !any; i++)
                any = area_covers(battle, weapon, *from, ring.cell, near.cells[i]);
            if (any)
                listing->visit(listing->context,
                               aim_from(listing->unit->def->number, *from, index, ring.cell));
        }
        work_spend(listing->work, 32L * near.count);
    }
}

void visit_attacks(struct work *work, const struct battle *battle, int unit,
                   const struct reach *reach, action_visitor *visit, void *context) {
    const struct unit *own = &battle->units[unit];
    int radius = reach->move + unit_longest_range(own);
    if (unit_is_stopped(own, ACTING) || radius == reach->move)
        return;
    for (const struct unit *foe = battle->units; foe < battle->units + battle->unit_count; foe++) {
        if (!unit_opposes(own, foe) || battle_distance(battle, own->cell, foe->cell) > radius)
            continue;
        for (struct attacks all = attacks_on(work, battle, own, reach, foe, foe->cell);
             attacks_next(&all);) {
            if (all.origins.area)
                all.listing = false;
            else
                visit(context, attack_in_hand(&all));
        }
    }
    work_spend(work, battle->unit_count);
    const struct listing listing = {work, battle, own, reach, visit, context};
    for (int i = 0; own->def->has_area && i < own->def->weapon_count; i++) {
        struct area area = own->def->weapons[i].area;
        if (area.size && weapon_is_ready(own, i))
            (area.shape == AREA_BURST ? visit_bursts : visit_lines_and_cones)(&listing, i);
    }
}

void visit_item_uses(struct work *work, const struct battle *battle, int unit,
                     const struct reach *reach, action_visitor *visit, void *context) {
    const struct unit *own = &battle->units[unit];
    for (int index = 0; index < own->def->item_count && !unit_is_stopped(own, ACTING); index++) {
        const struct item *item = &own->def->items[index];
        for (int target = 0; target < battle->unit_count && item_is_ready(own, index); target++) {
            const struct unit *other = &battle->units[target];
            bool is_self = target == unit;
            if (other->side != own->side || !unit_is_on_board(other) || !item_serves(item, other) ||
                (is_self ? item->min_range > 0 : item->max_range == 0))
                continue;
            // The unit takes itself along, so for itself every cell of the reach is in range.
            int most = is_self ? reach->move : item->max_range;
            work_spend(work, 4 + min_int(box_area(reach->box), cells_within(reach->grid, most)));
            for (struct ring ring =
                     ring_around(reach->grid, other->cell,
                                 is_self ? 0 : max_int(item->min_range, 1), most, reach->box);
                 ring_next(&ring);)
                if (reach_can_stop(reach, ring.cell))
                    visit(context, use_item_at(unit, ring.cell, index, target));
        }
        work_spend(work, battle->unit_count);
    }
}

struct cell_list waiting_cells(struct work *work, const struct unit *unit,
                               const struct reach *reach) {
    if (unit_roams(unit))
        return reach_stops(work, reach);
    struct cell_list own = {NEW_ARRAY(work, struct cell, 1), 1};
    own.cells[0] = unit->cell;
    return own;
}

struct gathering {
    struct work *work;
    struct action_array list;
    int room;
};

static void gather(void *context, struct action action) {
    struct gathering *all = context;
    all->list.items = GROW_ARRAY(all->work, all->list.items, all->list.count, &all->room);
    all->list.items[all->list.count++] = action;
    work_spend(all->work, 32);
}

static int compare_attacks(const void *first, const void *second) {
    const struct action *a = first;
    const struct action *b = second;
    if (!cell_equal(a->cell, b->cell))
        return cell_compare(a->cell, b->cell);
    if (a->kind != b->kind || a->target != b->target)
        return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->target - b->target;
    return cell_equal(a->aim, b->aim) ? a->weapon - b->weapon : cell_compare(a->aim, b->aim);
}

struct action_array list_attacks(struct work *work, const struct battle *battle, int unit,
                                 const struct reach *reach) {
    struct gathering all = {.work = work};
    visit_attacks(work, battle, unit, reach, gather, &all);
    sort_items(all.list.items, (size_t)all.list.count, sizeof(struct action), compare_attacks);
    return all.list;
}

static enum fault check_item(const struct battle *battle, struct action action) {
    const struct unit *unit = &battle->units[action.unit];
    const struct unit *target = &battle->units[action.target];
    const struct item *item = &unit->def->items[action.item];
    int distance = target == unit ? 0 : battle_distance(battle, action.cell, target->cell);
    return !item_is_ready(unit, action.item)                          ? NOT_READY
           : !unit_is_on_board(target)                                ? TARGET_NOT_ON_BOARD
           : target->side != unit->side                               ? TARGET_IS_FOE
           : distance < item->min_range || distance > item->max_range ? OUT_OF_RANGE
           : !item_serves(item, target)                               ? NO_EFFECT
                                                                      : LEGAL;
}

static enum fault check_aim(const struct battle *battle, struct action action,
                            const struct weapon *weapon) {
    if (can_aim(battle, weapon, action.cell, action.aim))
        return next_victim(battle, action, NOBODY) == NOBODY ? NO_VICTIM : LEGAL;
    return weapon->area.shape == AREA_BURST &&
                   weapon_reaches(weapon, battle_distance(battle, action.cell, action.aim))
               ? OUT_OF_SIGHT
               : OUT_OF_RANGE;
}

static enum fault check_target(const struct battle *battle, struct action action,
                               const struct weapon *weapon) {
    const struct unit *unit = &battle->units[action.unit];
    const struct unit *target = &battle->units[action.target];
    if (!unit_opposes(unit, target))
        return unit_is_on_board(target) ? TARGET_IS_FRIEND : TARGET_NOT_ON_BOARD;
    if (!unit_can_target(unit, action.weapon, target))
        return CANNOT_TARGET;
    if (!weapon_reaches(weapon, battle_distance(battle, action.cell, target->cell)))
        return OUT_OF_RANGE;
    return weapon->arcs || battle_in_sight(battle, action.cell, target->cell) ? LEGAL
                                                                              : OUT_OF_SIGHT;
}

enum fault check_deed(const struct battle *battle, struct action action) {
    const struct unit *unit = &battle->units[action.unit];
    if (action.kind == ACTION_WAIT)
        return LEGAL;
    if (unit_is_stopped(unit, ACTING))
        return CANNOT_ACT;
    if (action.kind == ACTION_ITEM)
        return check_item(battle, action);
    const struct weapon *weapon = &unit->def->weapons[action.weapon];
    if (!weapon_is_ready(unit, action.weapon))
        return NOT_READY;
    if ((weapon->area.size > 0) != (action.kind == ACTION_AREA))
        return weapon->area.size ? NEEDS_AIM : NEEDS_TARGET;
    if (weapon->stationary && !cell_equal(action.cell, unit->cell))
        return MUST_STAY;
    return (weapon->area.size ? check_aim : check_target)(battle, action, weapon);
}

enum fault check_move_and_deed(struct work *work, const struct battle *battle,
                               struct action action) {
    const struct unit *unit = &battle->units[action.unit];
    if (!unit_is_on_board(unit))
        return NOT_ON_BOARD;
    if (!cell_equal(unit->cell, action.cell)) {
        if (battle_occupant(battle, action.cell) != NOBODY)
            return CELL_IS_HELD;
        struct arena_mark mark = work_mark(work);
        struct reach reach = reach_find(work, battle, unit, AMONG_ALL);
        bool arrives = reach_can_stop(&reach, action.cell);
        work_release(work, mark);
        if (!arrives)
            return TOO_FAR;
    }
    return check_deed(battle, action);
}

enum fault check_action(struct work *work, const struct battle *battle, struct action action) {
    const struct unit *unit = &battle->units[action.unit];
    if (unit_is_on_board(unit) && !is_waiting(battle, action.unit))
        return has_phase(battle, action.unit) ? HAS_ACTED : NOT_ITS_PHASE;
    return check_move_and_deed(work, battle, action);
}
