// Dijkstra's algorithm with a bucket for each cost. A step's cost depends only on the cell entered,
// so the first neighbour to reach a cell is its cheapest, and no cell is queued twice.
#include "core/tactics/reach.h"

struct waiting {
    int16_t x, y;
    int next; // in the same bucket, or -1
};

static bool is_foe(const struct battle *battle, const struct unit *unit, int other) {
    return teams_are_foes(unit->team, battle->units[other].team);
}

static bool beside_foe(const struct battle *battle, const struct unit *unit, struct cell cell) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct cell next = cell_step(cell, direction);
        int other = grid_contains(&battle->map, next) ? battle_occupant(battle, next) : NOBODY;
        if (other != NOBODY && is_foe(battle, unit, other))
            return true;
    }
    return false;
}

struct reach reach_find(struct work *work, const struct battle *battle, int unit,
                        enum reach_company company) {
    const struct rules *rules = battle->rules;
    const struct grid map = battle->map;
    const struct unit mover = battle->units[unit];
    bool passes_friends = company == WITHOUT_FRIENDS || rules->pass_through == PASS_FRIENDS;
    struct box box = grid_widen(&map, (struct box){mover.cell.x, mover.cell.y, 1, 1}, mover.move);
    struct reach_cell *cells = NEW_ZEROED(work, struct reach_cell, box_area(box));
    struct arena_mark mark = work_mark(work);
    int *buckets = NEW_UNSET(work, int, mover.move + 1);
    struct waiting *queue = NEW_ARRAY(work, struct waiting, box_area(box));

    cells[box_index(box, mover.cell)] = (struct reach_cell){.reached = true, .can_stop = true};
    queue[0] = (struct waiting){(int16_t)mover.cell.x, (int16_t)mover.cell.y, -1};
    buckets[0] = 0;
    int queued = 1;
    for (int cost = 0; cost < mover.move; cost++) {
        int queued_before = queued;
        for (int entry = buckets[cost]; entry >= 0; entry = queue[entry].next) {
            struct cell cell = {queue[entry].x, queue[entry].y};
            if (rules->zone_of_control && cost > 0 && beside_foe(battle, &mover, cell))
                continue;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                struct cell next = cell_step(cell, direction);
                if (!box_contains(box, next) || cells[box_index(box, next)].reached)
                    continue;
                int total = cost + rules->terrain[grid_at(&map, next)].cost[mover.type];
                int other = battle->occupants[grid_index(&map, next)];
                if (total > mover.move ||
                    (other != NOBODY && (!passes_friends || is_foe(battle, &mover, other))))
                    continue;
                cells[box_index(box, next)] =
                    (struct reach_cell){(uint16_t)total, (uint8_t)direction, true,
                                        other == NOBODY || company == WITHOUT_FRIENDS};
                queue[queued] = (struct waiting){(int16_t)next.x, (int16_t)next.y, buckets[total]};
                buckets[total] = queued++;
            }
        }
        work_spend(work, 1 + (int64_t)(queued - queued_before) * DIRECTIONS);
    }
    work_release(work, mark);
    return (struct reach){box, cells};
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

static struct cell step_back(const struct reach *reach, struct cell cell) {
    return cell_step(cell, opposite_direction(reach->cells[box_index(reach->box, cell)].came_by));
}

struct cell_list reach_path(struct work *work, const struct reach *reach, struct cell end) {
    int count = 1;
    for (struct cell cell = end; reach_cost(reach, cell) > 0; cell = step_back(reach, cell))
        count++;
    struct cell *cells = NEW_ARRAY(work, struct cell, count);
    cells[count - 1] = end;
    for (int i = count - 2; i >= 0; i--)
        cells[i] = step_back(reach, cells[i + 1]);
    return (struct cell_list){cells, count};
}
