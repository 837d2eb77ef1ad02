// Movement range beside libtcod's Dijkstra. Each side gives the cost of every cell in range.
#include <libtcod/path.h>

#include "core/base/random.h"
#include "core/tactics/reach.h"
#include "tests/bench/programs/race.h"

struct course {
    struct battle battle;
    float *costs;
    TCOD_dijkstra_t dijkstra; // made once, as a game would
    int fence;                // the peer takes cells further away than this for walls
};

static float step_cost(int from_x, int from_y, int x, int y, void *context) {
    (void)from_x, (void)from_y;
    const struct course *course = context;
    struct cell cell = {x, y};
    if (cell_distance(cell, course->battle.units[0].cell) > course->fence)
        return 0;
    return course->costs[grid_index(&course->battle.map, cell)];
}

static uint64_t with_tilewise(struct work *work, const void *input) {
    const struct battle *battle = &((const struct course *)input)->battle;
    struct reach reach = reach_find(work, battle, battle->units, AMONG_ALL);
    uint64_t digest = 0;
    for (int i = 0; i < box_area(reach.box); i++)
        digest += reach.cells[i].can_stop ? (uint64_t)(i + 1) * (reach.cells[i].cost + 1U) : 0;
    return digest;
}

static uint64_t with_libtcod(struct work *work, const void *input) {
    (void)work;
    const struct course *course = input;
    const struct unit *unit = &course->battle.units[0];
    TCOD_dijkstra_compute(course->dijkstra, unit->cell.x, unit->cell.y);
    struct box box = grid_widen(&course->battle.map, (struct box){unit->cell.x, unit->cell.y, 1, 1},
                                unit->def->stats[STAT_MOVE]);
    uint64_t digest = 0;
    for (int y = box.top, i = 0; y < box.top + box.height; y++) {
        for (int x = box.left; x < box.left + box.width; x++, i++) {
            float cost = TCOD_dijkstra_get_distance(course->dijkstra, x, y);
            if (cost >= 0 && cost < (float)unit->def->stats[STAT_MOVE] + 0.5F)
                digest += (uint64_t)(i + 1) * (uint64_t)(cost + 1.5F);
        }
    }
    return digest;
}

static void race_on(const char *title, int side, int move, int fence) {
    static const uint16_t mix[20] = {FOREST, FOREST, FOREST, MOUNTAIN, RIVER, WALL};
    struct work work = work_create(SIZE_MAX / 2);
    struct random random = {1};
    const struct unit_definition def = {&classic_rules, .stats[STAT_MOVE] = move};
    struct unit unit = {&def, .cell = {side / 2, side / 2}, .hp = 1};
    struct course course = {{.rules = &classic_rules,
                             .map = {side, side, NEW_ARRAY(&work, uint16_t, (side * side))},
                             .units = &unit,
                             .unit_count = 1},
                            NEW_ARRAY(&work, float, (side * side)),
                            .fence = fence};
    for (int i = 0; i < side * side; i++) {
        course.battle.map.values[i] = mix[random_below(&random, COUNT_OF(mix))];
        int cost = rules_ground(&classic_rules, course.battle.map.values[i], UNIT_INFANTRY)->cost;
        course.costs[i] = cost == CANNOT_ENTER ? 0 : (float)cost;
    }
    battle_seat_units(&work, &course.battle);
    course.dijkstra = TCOD_dijkstra_new_using_function(side, side, step_cost, &course, 0);
    race(title, with_tilewise, with_libtcod, &course);
    TCOD_dijkstra_delete(course.dijkstra);
    work_destroy(&work);
}

int main(void) {
    race_on("Move 8 on 32 x 32, beside libtcod", 32, 8, 64);
    race_on("The same, with libtcod fenced in to 8 steps", 32, 8, 8);
    race_on("Move 999 on 256 x 256, beside libtcod", 256, 999, 999);
}
