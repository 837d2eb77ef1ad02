#include "core/tactics/readings.h"

bool find_cell_beyond(const struct battle *battle, struct cell from, struct cell middle,
                      struct cell *beyond) {
    enum grid_kind grid = battle->rules->grid;
    if (grid_distance(grid, from, middle) != 1)
        return false;
    int direction = 0;
    do
        *beyond = neighbour(grid, middle, direction++);
    while (!is_on_ray(grid, from, middle, *beyond));
    return grid_contains(&battle->map, *beyond);
}

static int flanks(const struct battle *battle, struct placing self, struct placing other) {
    struct cell beyond;
    if (other.unit == NOBODY || !find_cell_beyond(battle, self.cell, other.cell, &beyond))
        return 0;
    int third = battle_occupant(battle, beyond);
    return third != NOBODY && third != self.unit &&
           battle->units[third].side != battle->units[other.unit].side;
}

static int read_neighbours(const struct battle *battle, const struct reading *reading,
                           struct placing self, struct placing other) {
    int count = 0;
    int highest = 0;
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *unit = &battle->units[i];
        struct cell cell = i == other.unit ? other.cell : unit->cell;
        if (abs(cell.x - self.cell.x) > reading->radius || i == self.unit ||
            battle_distance(battle, self.cell, cell) > reading->radius || !unit_is_on_board(unit) ||
            !reading_counts(reading, &battle->units[self.unit], unit))
            continue;
        int value = reading->kind == AURA ? unit_stat(unit, reading->stat) : 0;
        highest = count++ == 0 ? value : max_int(highest, value);
    }
    return reading->kind == AURA ? highest : count;
}

void take_readings(const struct battle *battle, uint32_t readings, struct placing self,
                   struct placing other, int values[MOST_READINGS]) {
    for (; readings; readings &= readings - 1) {
        const struct reading *reading = &battle->rules->readings[first_bit(readings)];
        int *value = &values[first_bit(readings)];
        if (reading->kind == FLANKS)
            *value = flanks(battle, self, other);
        else if (reading->kind != MOVED)
            *value = read_neighbours(battle, reading, self, other);
        else if (other.unit == NOBODY)
            *value = 0;
        else
            *value = battle_distance(battle, battle->units[self.unit].cell, self.cell);
    }
}

int reading_radius(const struct rules *rules) {
    int radius = 0;
    for (int i = 0; i < rules->reading_count; i++)
        radius = max_int(radius, rules->readings[i].kind == FLANKS ? 2 : rules->readings[i].radius);
    return radius;
}
