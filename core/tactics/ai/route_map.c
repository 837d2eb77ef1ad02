// Dijkstra's algorithm. Cutting a path into turns from its far end needs no more of them than from
// its start. What a step costs depends only on the cell entered, so a cell's first cost is final,
// unless it is a goal's handicap: the way to another goal may be cheaper than that.
#include "core/tactics/ai/route_map.h"

enum { TURNS_TO_KILL = 2 };

struct route_map route_map_create(struct work *work, const struct battle *battle) {
    int area = grid_area(&battle->map);
    return (struct route_map){.work = work,
                              .costs = NEW_ARRAY(work, int, area),
                              .last_set = area - 1,
                              .leads = NEW_ARRAY(work, int16_t, area),
                              .obstacles = NEW_ARRAY(work, uint8_t, area),
                              .frontier = {NEW_ARRAY(work, struct heap_entry, 2 * area), 0}};
}

void route_map_reset(struct route_map *map, const struct battle *battle, const struct unit *unit,
                     int move) {
    size_t area = (size_t)grid_area(&battle->map);
    map->terrain = (struct battle){.rules = battle->rules, .map = battle->map};
    map->mover = mover_of(&map->terrain, unit, AMONG_ALL);
    map->move = move;
    map->frontier.count = 0;
    if (map->first_set <= map->last_set)
        work_fill(map->work, map->costs + map->first_set, 0xff,
                  (size_t)(map->last_set - map->first_set + 1) * sizeof *map->costs);
    map->first_set = (int)area;
    map->last_set = -1;
    work_fill(map->work, map->obstacles, 0, area);
}

void route_map_add_obstacle(struct route_map *map, const struct unit *other, bool can_be_killed) {
    const struct grid *grid = &map->terrain.map;
    map->obstacles[grid_index(grid, other->cell)] |= can_be_killed ? OBSTACLE_FOE
                                                     : blocks_mover(&map->mover, other)
                                                         ? OBSTACLE_SOLID
                                                         : OBSTACLE_NO_STOP;
    if (halts_mover(&map->mover, other))
        for (struct ring ring =
                 ring_around(map->mover.grid, other->cell, 1, 1, battle_box(&map->terrain));
             ring_next(&ring);)
            map->obstacles[grid_index(grid, ring.cell)] |= OBSTACLE_ZONE;
}

static void set_cost(struct route_map *map, int index, int cost) {
    map->costs[index] = cost;
    map->first_set = min_int(map->first_set, index);
    map->last_set = max_int(map->last_set, index);
}

// Until the map is opened, the frontier is only a list of the goals.
void route_map_add_goal(struct route_map *map, struct cell cell, int handicap, int label) {
    int index = grid_index(&map->terrain.map, cell);
    int cost = handicap + handicap / map->move;
    if (map->obstacles[index] & (OBSTACLE_SOLID | OBSTACLE_NO_STOP) ||
        (map->costs[index] != NO_ROUTE && map->costs[index] <= cost))
        return;
    if (map->costs[index] == NO_ROUTE)
        map->frontier.entries[map->frontier.count++].value = index;
    set_cost(map, index, cost);
    map->leads[index] = (int16_t)(-1 - label);
}

bool route_step(const struct route_map *map, struct cell *cell) {
    int lead = map->leads[grid_index(&map->terrain.map, *cell)];
    if (lead >= 0)
        *cell = neighbour(map->mover.grid, *cell, lead);
    return lead >= 0;
}

int route_end(const struct route_map *map, struct cell *cell) {
    int steps = 0;
    while (route_step(map, cell))
        steps++;
    work_spend(map->work, steps);
    return -1 - map->leads[grid_index(&map->terrain.map, *cell)];
}

// The cost from a cell if a turn ends there.
static int after_stopping(const struct route_map *map, int cost) {
    int used = cost % route_turn(map);
    return used == 0 ? cost : cost - used + route_turn(map);
}

// The cost from a neighbour that goes by way of this cell.
static int cost_through(const struct route_map *map, struct cell cell, int index) {
    const struct grid *grid = &map->terrain.map;
    int obstacles = map->obstacles[index];
    int points = entry_cost(&map->mover, cell);
    int cost = map->costs[index];
    if (points > map->move || obstacles & OBSTACLE_SOLID ||
        (obstacles & OBSTACLE_ZONE && obstacles & OBSTACLE_NO_STOP))
        return NO_ROUTE;
    if (obstacles & OBSTACLE_FOE)
        cost += TURNS_TO_KILL * route_turn(map);
    if (obstacles & OBSTACLE_ZONE)
        cost = after_stopping(map, cost);
    if (cost % route_turn(map) + points <= map->move)
        return cost + points;
    // The turn must end here, or at the first cell further on where it may.
    for (; obstacles & OBSTACLE_NO_STOP && points <= map->move;
         points += entry_cost(&map->mover, cell)) {
        route_step(map, &cell);
        obstacles = map->obstacles[grid_index(grid, cell)];
        cost = map->costs[grid_index(grid, cell)];
    }
    return points <= map->move ? max_int(after_stopping(map, cost) + points, map->costs[index] + 1)
                               : NO_ROUTE;
}

static void push(struct route_map *map, struct cell cell, int index) {
    int cost = cost_through(map, cell, index);
    if (cost != NO_ROUTE)
        heap_push(&map->frontier, cost, cell.y << 16 | cell.x);
    else if (map->obstacles[index] == OBSTACLE_NO_STOP) // it may yet be passed in another direction
        map->costs[index] = NO_ROUTE;
}

void route_map_open(struct route_map *map) {
    int goals = map->frontier.count;
    map->frontier.count = 0;
    for (int i = 0; i < goals; i++) {
        int index = map->frontier.entries[i].value;
        push(map, grid_cell(&map->terrain.map, index), index);
    }
    work_spend(map->work, 8L * goals);
}

static bool is_settled(int cost, int64_t frontier_cost) {
    return cost != NO_ROUTE && cost <= frontier_cost;
}

static void expand(struct route_map *map) {
    const struct grid *grid = &map->terrain.map;
    enum grid_kind kind = map->mover.grid;
    work_spend(map->work, 16); // first, so that a map that is left off stays true
    struct heap_entry entry = heap_pop(&map->frontier);
    struct cell from = {entry.value & 0xffff, entry.value >> 16};
    for (int direction = 0; direction < direction_count(kind); direction++) {
        struct cell cell = neighbour(kind, from, direction);
        int index = grid_index(grid, cell);
        if (!grid_contains(grid, cell) || is_settled(map->costs[index], entry.key) ||
            corner_bars(&map->mover, cell, from))
            continue;
        set_cost(map, index, (int)entry.key);
        map->leads[index] = (int16_t)direction_back(kind, direction);
        push(map, cell, index);
    }
}

int route_cost(struct route_map *map, struct cell cell, int most) {
    const int *cost = &map->costs[grid_index(&map->terrain.map, cell)];
    while (map->frontier.count > 0 && map->frontier.entries[0].key <= most &&
           !is_settled(*cost, map->frontier.entries[0].key))
        expand(map);
    return *cost <= most ? *cost : NO_ROUTE;
}
