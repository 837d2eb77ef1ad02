#include "core/tactics/battle.h"

#include <string.h>

void battle_seat_units(struct work *work, struct battle *battle) {
    battle->occupants = NEW_UNSET(work, int16_t, grid_area(&battle->map));
    for (int i = 0; i < battle->unit_count; i++)
        if (unit_is_alive(&battle->units[i]))
            battle->occupants[grid_index(&battle->map, battle->units[i].cell)] = (int16_t)i;
}

struct battle battle_copy(struct work *work, const struct battle *battle) {
    struct battle copy = *battle;
    copy.units = NEW_ARRAY(work, struct unit, battle->unit_count);
    memcpy(copy.units, battle->units, (size_t)battle->unit_count * sizeof *copy.units);
    battle_seat_units(work, &copy);
    return copy;
}

void battle_move(struct battle *battle, int unit, struct cell to) {
    battle->occupants[grid_index(&battle->map, battle->units[unit].cell)] = NOBODY;
    battle->occupants[grid_index(&battle->map, to)] = (int16_t)unit;
    battle->units[unit].cell = to;
}

void battle_mark_team(const struct battle *battle, enum team team, bool *marks) {
    for (int i = 0; i < battle->unit_count; i++)
        marks[i] = battle->units[i].team == team && unit_is_alive(&battle->units[i]);
}
