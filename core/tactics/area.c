#include "core/tactics/area.h"

bool can_aim(const struct battle *battle, const struct weapon *weapon, struct cell from,
             struct cell aim) {
    int distance = battle_distance(battle, from, aim);
    if (weapon->area.shape != AREA_BURST)
        return distance == 1;
    return weapon_reaches(weapon, distance) && (weapon->arcs || battle_in_sight(battle, from, aim));
}

bool area_covers(const struct battle *battle, const struct weapon *weapon, struct cell from,
                 struct cell aim, struct cell cell) {
    enum grid_kind grid = battle->rules->grid;
    enum area_shape shape = weapon->area.shape;
    struct cell origin = shape == AREA_BURST ? aim : from;
    return grid_distance(grid, origin, cell) <= weapon->area.size &&
           (shape == AREA_BURST ||
            (shape == AREA_LINE ? is_on_ray : is_in_cone)(grid, from, aim, cell)) &&
           battle_in_sight(battle, origin, cell);
}

bool find_aim(const struct battle *battle, const struct weapon *weapon, struct cell from,
              struct cell cell, struct cell *aim) {
    bool bursts = weapon->area.shape == AREA_BURST;
    *aim = cell;
    if (can_aim(battle, weapon, from, cell))
        return true;
    for (struct ring ring = ring_around(battle->rules->grid, bursts ? cell : from, !bursts,
                                        bursts ? weapon->area.size : 1, battle_box(battle));
         ring_next(&ring);) {
        if (can_aim(battle, weapon, from, ring.cell) &&
            area_covers(battle, weapon, from, ring.cell, cell)) {
            *aim = ring.cell;
            return true;
        }
    }
    return false;
}

int next_victim(const struct battle *battle, struct action action, int after) {
    if (action.kind != ACTION_AREA)
        return action.kind == ACTION_ATTACK && after == NOBODY ? action.target : NOBODY;
    const struct unit *unit = &battle->units[action.unit];
    const struct weapon *weapon = &unit->def->weapons[action.weapon];
    for (int i = after + 1; i < battle->unit_count; i++)
        if (area_covers(battle, weapon, action.cell, action.aim, battle->units[i].cell) &&
            !area_spares(unit, action.weapon, &battle->units[i]))
            return i;
    return NOBODY;
}
