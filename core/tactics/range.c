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
static void add_run(struct spans *spans, const struct weapon *weapon, struct cell first, int last) {
    int top = max_int(spans->box.top, first.y - weapon->max_range);
    int bottom = min_int(spans->box.top + spans->box.height - 1, first.y + weapon->max_range);
    for (int y = top; y <= bottom; y++) {
        int far = weapon->max_range - abs(y - first.y);
        int near = max_int(0, weapon->min_range - abs(y - first.y));
        add_span(spans, y, first.x - far, last - near);
        add_span(spans, y, first.x + near, last + far);
    }
}

struct cell_list range_cells(struct work *work, const struct grid *map, const struct unit *unit,
                             const struct reach *reach) {
    if (!unit_is_armed(unit))
        return (struct cell_list){0};
    struct box box = grid_widen(map, reach->box, unit->weapon.max_range);
    struct cell_list covered = {NEW_ARRAY(work, struct cell, box_area(box)), 0};
    struct arena_mark mark = work_mark(work);
    struct spans spans = {box, NEW_ZEROED(work, int, (box.width + 1) * box.height)};

    struct cell_list stops = reach_stops(work, reach);
    for (int i = 0; i < stops.count;) {
        struct cell first = stops.cells[i++];
        struct cell past = {first.x + 1, first.y};
        for (; i < stops.count && cell_equal(stops.cells[i], past); i++)
            past.x++;
        add_run(&spans, &unit->weapon, first, past.x - 1);
        work_spend(work, 4L * unit->weapon.max_range);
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
    return covered;
}

struct cell_list attack_origins(struct work *work, const struct unit *unit,
                                const struct reach *reach, struct cell target) {
    int range = unit->weapon.max_range;
    if (!unit_is_armed(unit) || cell_distance(unit->cell, target) > unit->move + range)
        return (struct cell_list){0};
    struct cell_list posts = {NEW_ARRAY(work, struct cell, 2 * range * (range + 1)), 0};
    for (int y = target.y - range; y <= target.y + range; y++) {
        int sideways = range - abs(y - target.y);
        for (struct cell cell = {target.x - sideways, y}; cell.x <= target.x + sideways; cell.x++)
            if (reach_can_stop(reach, cell) && unit_can_strike(unit, cell_distance(cell, target)))
                posts.cells[posts.count++] = cell;
    }
    work_spend(work, 2L * range * (range + 1));
    return posts;
}
