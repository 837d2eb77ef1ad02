#include "core/tactics/ai/occupancy.h"

struct occupancy occupancy_create(struct work *work, const struct battle *battle, enum team team) {
    struct occupancy occupancy = {.work = work,
                                  .bare = {.rules = battle->rules, .map = battle->map}};
    battle_seat_units(work, &occupancy.bare);
    occupancy.holders = NEW_ZEROED(work, uint8_t, grid_area(&battle->map));
    int side = 1;
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count;
         unit++) {
        if (unit_is_alive(unit))
            occupancy_place(&occupancy, unit->cell,
                            teams_are_foes(team, unit->team) ? THEIRS : OURS);
        side = max_int(side, 2 * unit->move + 1);
    }
    occupancy.visits = NEW_ZEROED(work, int64_t, min_int(side * side, grid_area(&battle->map)));
    return occupancy;
}

struct reach occupancy_reach(struct occupancy *occupancy, enum unit_type type, int move,
                             struct cell from) {
    struct unit alone = {.type = type, .cell = from, .move = move};
    struct battle battle = occupancy->bare;
    battle.units = &alone;
    battle.unit_count = 1;
    return reach_find(occupancy->work, &battle, 0, AMONG_FRIENDS);
}

static inline bool bars_the_way(const struct occupancy *occupancy, enum camp camp,
                                struct cell cell) {
    const struct grid *map = &occupancy->bare.map;
    const struct rules *rules = occupancy->bare.rules;
    int foe = 1 << other_camp(camp);
    int holder = occupancy->holders[grid_index(map, cell)];
    if (holder && (holder == foe || rules->pass_through == PASS_NONE))
        return true;
    for (int direction = 0; rules->zone_of_control && direction < DIRECTIONS; direction++) {
        struct cell next = cell_step(cell, direction);
        if (grid_contains(map, next) && occupancy->holders[grid_index(map, next)] == foe)
            return true;
    }
    return false;
}

// Searches backward, depth first. The cost on the empty map is a lower bound, so only cells from
// which the start is still affordable are tried.
static bool trace_back(struct occupancy *occupancy, const struct journey *journey, struct cell cell,
                       int left) {
    const struct reach *reach = journey->reach;
    left -= occupancy->bare.rules->terrain[grid_at(&occupancy->bare.map, cell)].cost[journey->type];
    int way_back = opposite_direction(reach->cells[box_index(reach->box, cell)].came_by);
    work_spend(occupancy->work, DIRECTIONS);
    for (int turn = 0; turn < DIRECTIONS; turn++) {
        struct cell next = cell_step(cell, way_back ^ turn);
        if (!reach_can_stop(reach, next) || reach_cost(reach, next) > left)
            continue;
        if (reach_cost(reach, next) == 0)
            return true;
        int64_t *visit = &occupancy->visits[box_index(reach->box, next)];
        if (*visit >= occupancy->stamp + left || bars_the_way(occupancy, journey->camp, next))
            continue;
        *visit = occupancy->stamp + left;
        if (trace_back(occupancy, journey, next, left))
            return true;
    }
    return false;
}

bool occupancy_can_arrive(struct occupancy *occupancy, const struct journey *journey,
                          struct cell end) {
    const struct reach *reach = journey->reach;
    const struct reach_cell *here = &reach->cells[box_index(reach->box, end)];
    work_spend(occupancy->work, here->cost);
    // The cheapest path on the empty map is nearly always clear.
    for (struct cell cell = end; here->cost > 0;) {
        cell = cell_step(cell, opposite_direction(here->came_by));
        here = &reach->cells[box_index(reach->box, cell)];
        if (here->cost > 0 && bars_the_way(occupancy, journey->camp, cell)) {
            occupancy->stamp += CANNOT_ENTER;
            return trace_back(occupancy, journey, end, journey->move);
        }
    }
    return true;
}
