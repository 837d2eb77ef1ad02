#include "core/bomb/move/goals.h"

#include "core/bomb/escape.h"
#include "core/bomb/move/weights.h"
#include "core/bomb/tally.h"

enum {
    WAIT = 2,        // extra steps to cross a cell that must be cleared first
    MOST_WORTHY = 4, // more targets than these do not make a cell worth a longer walk
    DRIFT = 4,       // a target is worth a step more for being so many cells nearer to a rival
};

struct goal_map {
    const struct fire_forecast *forecast;
    struct grid grid; // once the fire is over
    int *distances;
    uint8_t *goals;
    struct heap open;
};

// The A* priority, for a search from the goals toward the player.
static int priority(const struct goal_map *map, struct cell cell, int distance) {
    return distance + cell_distance(cell, map->forecast->question->board.start);
}

static int64_t key_of(const struct goal_map *map, int priority, int index) {
    return (int64_t)priority * grid_area(&map->grid) + index;
}

static void offer(struct goal_map *map, struct cell cell, int distance, int goal) {
    int index = grid_index(&map->grid, cell);
    if (distance < map->distances[index]) {
        map->distances[index] = distance;
        map->goals[index] = (uint8_t)goal;
        heap_push(&map->open, key_of(map, priority(map, cell, distance), index), index);
    }
}

static struct cell nearest_rival(const struct live_question *live) {
    struct cell nearest = live->rivals.cells[0];
    for (int i = 1; i < live->rivals.count; i++)
        if (cell_distance(live->rivals.cells[i], live->board.start) <
            cell_distance(nearest, live->board.start))
            nearest = live->rivals.cells[i];
    return nearest;
}

// The cells from which a bomb hits something, and can be escaped.
static void offer_targets(struct goal_map *map) {
    struct work *work = map->forecast->work;
    const struct live_question *live = map->forecast->question;
    struct bomb_board board = {map->grid, live->board.radius, false, {0, 0}};
    const uint16_t *tallies = bomb_tallies(work, &board);
    const bool *escapable = bomb_escapable(work, &board, live->fuse);
    struct cell rival = live->rivals.count > 0 ? nearest_rival(live) : (struct cell){0};
    for (int i = 0; i < grid_area(&map->grid); i++) {
        if (!escapable[i] || tallies[i] == 0)
            continue;
        struct cell cell = grid_cell(&map->grid, i);
        int targets = min_int(tally_kills(tallies[i]) + tally_blocks(tallies[i]), MOST_WORTHY);
        int aside = live->rivals.count > 0 ? cell_distance(cell, rival) / DRIFT : 0;
        offer(map, cell, aside - move_weights.to_each_target * targets, GOAL_TARGET);
        work_spend(work, 16);
    }
}

static void spread(struct goal_map *map) {
    const struct fire_forecast *forecast = map->forecast;
    const int *own = &map->distances[grid_index(&map->grid, forecast->question->board.start)];
    while (map->open.count > 0) {
        struct heap_entry next = heap_pop(&map->open);
        int distance = map->distances[next.value];
        struct cell cell = grid_cell(&map->grid, next.value);
        if (next.key != key_of(map, priority(map, cell, distance), next.value))
            continue;
        if (priority(map, cell, distance) > *own + MOST_PLIES * (2 + WAIT))
            return; // every cell that a search gets to is settled
        distance += first_opening(forecast, site_of(forecast, cell)) > 1 ? 1 + WAIT : 1;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            struct cell from = cell_step(cell, direction);
            if (grid_contains(&map->grid, from) && grid_at(&map->grid, from) == BOMB_FLOOR)
                offer(map, from, distance, map->goals[next.value]);
        }
        work_spend(forecast->work, 32);
    }
}

struct bot_goals find_goals(const struct fire_forecast *forecast,
                            const struct move_question *question) {
    struct work *work = forecast->work;
    const struct live_question *live = &question->live;
    int cells = grid_area(&live->board.grid);
    // A cell is offered as each kind of goal, and then from each side.
    int offers = (1 + DIRECTIONS) * cells + question->pickups.count + live->rivals.count;
    struct goal_map map = {forecast,
                           live->board.grid,
                           NEW_ARRAY(work, int, cells),
                           NEW_ZEROED(work, uint8_t, cells),
                           {NEW_ARRAY(work, struct heap_entry, offers), 0}};
    map.grid.values = NEW_ARRAY(work, uint16_t, cells);
    for (struct cell cell = {0, 0}; cell.y < map.grid.height; cell.y++) {
        for (cell.x = 0; cell.x < map.grid.width; cell.x++) {
            bool burns = next_fire(forecast, site_of(forecast, cell), 1) != NEVER;
            int index = grid_index(&map.grid, cell);
            map.grid.values[index] = burns ? BOMB_FLOOR : live->board.grid.values[index];
            map.distances[index] = NEVER;
        }
        work_spend(work, 4L * map.grid.width);
    }
    for (int i = 0; i < question->pickups.count; i++) {
        struct cell cell = question->pickups.cells[i];
        if (next_fire(forecast, site_of(forecast, cell), 1) >
            cell_distance(cell, live->board.start))
            offer(&map, cell, -move_weights.to_pickup, GOAL_PICKUP);
        work_spend(work, 16);
    }
    offer_targets(&map);
    for (int i = 0; i < live->rivals.count; i++)
        offer(&map, live->rivals.cells[i], 0, GOAL_RIVAL);
    spread(&map);
    return (struct bot_goals){map.distances, map.goals[grid_index(&map.grid, live->board.start)]};
}
