#include "core/tactics/range.h"

// Spans of cells on the rows of a box: +1 where one starts, -1 just past its end.
struct spans {
    struct box box;
    int *edges; // a row is one longer than the box's
};

static void add_span(struct spans *spans, int y, int first, int last) {
    struct box box = spans->box;
    first = max_int(first - box.left, 0);
    last = min_int(last - box.left, box.width - 1);
    if (first > last)
        return;
    int row = (y - box.top) * (box.width + 1);
    spans->edges[row + first]++;
    spans->edges[row + last + 1]--;
}

// A run of stops in a row covers two spans on each row in range, however long the run is.
static void add_run(struct spans *spans, enum grid_kind grid, const struct weapon *weapon,
                    struct cell first, int more) {
    int span = weapon_span(weapon);
    int least = weapon->area.size ? 0 : weapon->min_range;
    int top = max_int(spans->box.top, first.y - span);
    int bottom = min_int(spans->box.top + spans->box.height - 1, first.y + span);
    for (int y = top; y <= bottom; y++) {
        struct span far = span_within(grid, first, span, y);
        struct span near = span_within(grid, first, least - 1, y);
        if (far.first < near.first)
            add_span(spans, y, far.first, near.first - 1 + more);
        if (near.last < far.last)
            add_span(spans, y, near.last + 1, far.last + more);
    }
}

static void add_stops(struct work *work, struct spans *spans, enum grid_kind grid,
                      const struct weapon *weapon, struct cell_list stops) {
    for (int i = 0; i < stops.count;) {
        struct cell first = stops.cells[i++];
        struct cell past = {first.x + 1, first.y};
        for (; spans_slide(grid) && i < stops.count && cell_equal(stops.cells[i], past); i++)
            past.x++;
        add_run(spans, grid, weapon, first, past.x - 1 - first.x);
        work_spend(work, 8L * weapon_span(weapon));
    }
}

// Whether one of a set of weapons can really strike a cell that is near enough.
static bool can_strike(struct work *work, const struct battle *battle, const struct unit *unit,
                       unsigned weapons, const struct reach *reach, struct cell cell) {
    for (; weapons; weapons &= weapons - 1) {
        struct origins all =
            origins_of(work, battle, &unit->def->weapons[first_bit(weapons)], reach, cell);
        if (origins_next(&all))
            return true;
    }
    return false;
}

struct cell_list range_cells(struct work *work, const struct battle *battle,
                             const struct unit *unit, const struct reach *reach,
                             const struct unit *victim) {
    struct box box = grid_widen(&battle->map, reach->box, unit_longest_range(unit));
    struct cell_list covered = {NEW_ARRAY(work, struct cell, box_area(box)), 0};
    struct arena_mark mark = work_mark(work);
    struct spans spans = {box, NEW_ZEROED(work, int, (box.width + 1) * box.height)};
    struct cell_list stops = reach_stops(work, reach);
    struct cell start = reach->start;
    unsigned weapons = 0;
    for (int i = 0; i < unit->def->weapon_count && !unit_is_stopped(unit, ACTING); i++) {
        if (victim ? unit_can_target(unit, i, victim) : weapon_is_ready(unit, i)) {
            weapons |= 1U << i;
            add_stops(work, &spans, reach->grid, &unit->def->weapons[i],
                      unit->def->weapons[i].stationary ? (struct cell_list){&start, 1} : stops);
        }
    }

    for (int row = 0; row < box.height; row++) {
        for (int column = 0, depth = 0; column < box.width; column++) {
            depth += spans.edges[row * (box.width + 1) + column];
            covered.cells[covered.count] = (struct cell){box.left + column, box.top + row};
            covered.count += depth > 0;
        }
        work_spend(work, box.width);
    }
    work_release(work, mark);

    if (!battle->opaque && !unit->def->has_area)
        return covered;
    int seen = 0;
    for (int i = 0; i < covered.count; i++)
        if (can_strike(work, battle, unit, weapons, reach, covered.cells[i]))
            covered.cells[seen++] = covered.cells[i];
    return (struct cell_list){covered.cells, seen};
}

bool attacks_next_weapon(struct attacks *all) {
    const struct reach *reach = all->origins.reach;
    int gap = grid_distance(reach->grid, reach->start, all->at) - reach->move;
    while (++all->weapon < all->unit->def->weapon_count) {
        const struct weapon *weapon = &all->unit->def->weapons[all->weapon];
        if (gap <= weapon_span(weapon) && unit_can_target(all->unit, all->weapon, all->victim)) {
            all->origins = origins_of(all->work, all->origins.battle, weapon, reach, all->at);
            return all->listing = true;
        }
    }
    return all->listing = false;
}

struct cell_list attack_origins(struct work *work, const struct battle *battle,
                                const struct unit *unit, const struct reach *reach,
                                const struct unit *victim) {
    int range = unit_longest_range(unit);
    if (battle_distance(battle, reach->start, victim->cell) > reach->move + range)
        return (struct cell_list){0};
    struct box box =
        grid_widen(&battle->map, (struct box){victim->cell.x, victim->cell.y, 1, 1}, range);
    struct cell_list list = {NEW_ARRAY(work, struct cell, cells_within(reach->grid, range)), 0};
    struct arena_mark mark = work_mark(work);
    bool *serves = NEW_ZEROED(work, bool, box_area(box));
    for (struct attacks all = attacks_on(work, battle, unit, reach, victim, victim->cell);
         attacks_next(&all);)
        serves[box_index(box, all.cell)] = true;
    for (struct ring ring = ring_around(reach->grid, victim->cell, 1, range, box);
         ring_next(&ring);)
        if (serves[box_index(box, ring.cell)])
            list.cells[list.count++] = ring.cell;
    ASSERT(list.count <= cells_within(reach->grid, range));
    work_release(work, mark);
    return list;
}
