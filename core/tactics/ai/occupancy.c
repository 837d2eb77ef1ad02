#include "core/tactics/ai/field.h"

struct field field_create(struct work *work, const struct battle *battle, enum team team) {
    struct field field = {.work = work, .bare = {.rules = battle->rules, .map = battle->map}};
    battle_seat_units(work, &field.bare);
    field.holders = NEW_ZEROED(work, uint8_t, grid_area(&battle->map));
    int side = 1;
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count;
         unit++) {
        if (unit_is_alive(unit))
            field_place(&field, unit->cell, teams_are_foes(team, unit->team) ? THEIRS : OURS);
        side = max_int(side, 2 * unit->move + 1);
    }
    field.visits = NEW_ZEROED(work, int64_t, min_int(side * side, grid_area(&battle->map)));
    return field;
}

struct reach field_reach(struct field *field, enum unit_type type, int move, struct cell from) {
    struct unit alone = {.type = type, .cell = from, .move = move};
    struct battle battle = field->bare;
    battle.units = &alone;
    battle.unit_count = 1;
    return reach_find(field->work, &battle, 0, AMONG_FRIENDS);
}

static inline bool bars_the_way(const struct field *field, enum camp camp, struct cell cell) {
    const struct grid *map = &field->bare.map;
    const struct rules *rules = field->bare.rules;
    int foe = 1 << other_camp(camp);
    int holder = field->holders[grid_index(map, cell)];
    if (holder && (holder == foe || rules->pass_through == PASS_NONE))
        return true;
    for (int direction = 0; rules->zone_of_control && direction < DIRECTIONS; direction++) {
        struct cell next = cell_step(cell, direction);
        if (grid_contains(map, next) && field->holders[grid_index(map, next)] == foe)
            return true;
    }
    return false;
}

// Searches backward, depth first. The cost on the empty map is a lower bound, so only cells from
// which the start is still affordable are tried.
static bool trace_back(struct field *field, const struct journey *journey, struct cell cell,
                       int left) {
    const struct reach *reach = journey->reach;
    left -= field->bare.rules->terrain[grid_at(&field->bare.map, cell)].cost[journey->type];
    int way_back = opposite_direction(reach->cells[box_index(reach->box, cell)].came_by);
    work_spend(field->work, DIRECTIONS);
    for (int turn = 0; turn < DIRECTIONS; turn++) {
        struct cell next = cell_step(cell, way_back ^ turn);
        if (!reach_can_stop(reach, next) || reach_cost(reach, next) > left)
            continue;
        if (reach_cost(reach, next) == 0)
            return true;
        int64_t *visit = &field->visits[box_index(reach->box, next)];
        if (*visit >= field->stamp + left || bars_the_way(field, journey->camp, next))
            continue;
        *visit = field->stamp + left;
        if (trace_back(field, journey, next, left))
            return true;
    }
    return false;
}

bool field_can_arrive(struct field *field, const struct journey *journey, struct cell end) {
    const struct reach *reach = journey->reach;
    const struct reach_cell *here = &reach->cells[box_index(reach->box, end)];
    work_spend(field->work, here->cost);
    // The cheapest path on the empty map is nearly always clear.
    for (struct cell cell = end; here->cost > 0;) {
        cell = cell_step(cell, opposite_direction(here->came_by));
        here = &reach->cells[box_index(reach->box, cell)];
        if (here->cost > 0 && bars_the_way(field, journey->camp, cell)) {
            field->stamp += CANNOT_ENTER;
            return trace_back(field, journey, end, journey->move);
        }
    }
    return true;
}
