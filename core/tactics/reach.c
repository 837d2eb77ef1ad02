// Dijkstra's algorithm with a bucket for each cost. A step's cost depends only on the cell entered,
// so the first neighbour to reach a cell is its cheapest, and no cell is queued twice.
#include "core/tactics/reach.h"

#include <string.h>

struct waiting {
    int16_t x, y;
    int next; // in the same bucket, or -1
};

// Inlined, so that the square grid gets a copy with its four steps unrolled.
static ALWAYS_INLINE void explore(struct work *work, struct mover mover, struct reach reach,
                                  enum company company) {
    const struct battle battle = *mover.battle;
    const struct rules *rules = battle.rules;
    const struct ground *grounds = rules_ground(rules, 0, mover.type);
    const int types = rules->unit_type_count;
    const struct box box = reach.box;
    int *buckets = NEW_UNSET(work, int, reach.move + 1);
    struct waiting *queue = NEW_ARRAY(work, struct waiting, box_area(box));
    queue[0] = (struct waiting){(int16_t)reach.start.x, (int16_t)reach.start.y, -1};
    buckets[0] = 0;
    int queued = 1;
    for (int cost = 0; cost < reach.move; cost++) {
        int queued_before = queued;
        for (int entry = buckets[cost]; entry >= 0; entry = queue[entry].next) {
            struct cell cell = {queue[entry].x, queue[entry].y};
            if (cost > 0 && in_zone(&mover, cell))
                continue;
            for (int direction = 0; direction < direction_count(mover.grid); direction++) {
                struct cell next = neighbour(mover.grid, cell, direction);
                if (!box_contains(box, next) || reach.cells[box_index(box, next)].reached)
                    continue;
                int total = cost + grounds[grid_at(&battle.map, next) * types].cost;
                int other = battle_occupant(&battle, next);
                if (total > reach.move || corner_bars(&mover, cell, next) ||
                    (other != NOBODY && blocks_mover(&mover, &battle.units[other])))
                    continue;
                reach.cells[box_index(box, next)] =
                    (struct reach_cell){(uint16_t)total, (uint8_t)direction, true,
                                        other == NOBODY || company != AMONG_ALL};
                queue[queued] = (struct waiting){(int16_t)next.x, (int16_t)next.y, buckets[total]};
                buckets[total] = queued++;
            }
        }
        work_spend(work, 1 + (int64_t)(queued - queued_before) * direction_count(mover.grid));
    }
}

struct reach reach_from(struct work *work, struct mover mover, struct cell start, int move,
                        enum company company) {
    struct box box = grid_widen(&mover.battle->map, (struct box){start.x, start.y, 1, 1}, move);
    struct reach reach = {box, NEW_ZEROED(work, struct reach_cell, box_area(box)), start,
                          mover.grid, move};
    reach.cells[box_index(box, start)] = (struct reach_cell){.reached = true, .can_stop = true};
    struct arena_mark mark = work_mark(work);
    if (mover.grid == GRID_SQUARE) {
        mover.grid = GRID_SQUARE;
        mover.minds_corners = false;
        explore(work, mover, reach, company);
    } else {
        explore(work, mover, reach, company);
    }
    work_release(work, mark);
    return reach;
}

struct cell_list reach_stops(struct work *work, const struct reach *reach) {
    struct box box = reach->box;
    struct cell_list stops = {NEW_ARRAY(work, struct cell, box_area(box)), 0};
    const struct reach_cell *next = reach->cells;
    for (int y = box.top; y < box.top + box.height; y++) {
        for (int x = box.left; x < box.left + box.width; x++) {
            stops.cells[stops.count] = (struct cell){x, y};
            stops.count += next++->can_stop;
        }
    }
    work_spend(work, box_area(box));
    return stops;
}

struct cell_list reach_path(struct work *work, const struct reach *reach, struct cell end) {
    int count = 1;
    for (struct cell cell = end; reach_cost(reach, cell) > 0; cell = reach_step_back(reach, cell))
        count++;
    struct cell *cells = NEW_ARRAY(work, struct cell, count);
    cells[count - 1] = end;
    for (int i = count - 2; i >= 0; i--)
        cells[i] = reach_step_back(reach, cells[i + 1]);
    return (struct cell_list){cells, count};
}

struct cell_list path_to(struct work *work, const struct battle *battle, const struct unit *unit,
                         struct cell end) {
    bool stays = cell_equal(unit->cell, end);
    struct cell_list path = {
        NEW_ARRAY(work, struct cell, stays ? 1 : unit_move(work, battle, unit) + 1), 1};
    path.cells[0] = end;
    if (stays)
        return path;
    struct arena_mark mark = work_mark(work);
    struct reach reach = reach_find(work, battle, unit, AMONG_ALL);
    ASSERT(reach_can_stop(&reach, end));
    struct cell_list found = reach_path(work, &reach, end);
    path.count = found.count;
    memcpy(path.cells, found.cells, (size_t)found.count * sizeof(struct cell));
    work_release(work, mark);
    return path;
}
