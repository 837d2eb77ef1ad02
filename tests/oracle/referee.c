#include "tests/oracle/referee.h"

#include "tests/support/check.h"

void referee_move(struct battle *board, struct order order, struct cell_list path, int seed) {
    struct unit *unit = &board->units[order.unit];
    check(unit->hp > 0 && grid_contains(&board->map, order.cell), seed);
    check(cell_equal(path.cells[0], unit->cell), seed);
    check(cell_equal(path.cells[path.count - 1], order.cell), seed);
    int cost = 0;
    for (int i = 1; i < path.count; i++) {
        check(cell_distance(path.cells[i - 1], path.cells[i]) == 1, seed);
        cost += board->rules->terrain[grid_at(&board->map, path.cells[i])].cost[unit->type];
    }
    check(cost == slow_costs(board, order.unit, false)[grid_index(&board->map, order.cell)], seed);
    unit->cell = order.cell;
    if (order.target != NOBODY) {
        const struct unit *target = &board->units[order.target];
        check(slow_are_foes(unit, target) && slow_in_range(unit, unit->cell, target->cell), seed);
    }
}

void referee_fight(const struct battle *board, struct order order, struct slow_fight *fight) {
    const struct unit *target = &board->units[order.target];
    slow_fight(board->rules, slow_fighter(board, &board->units[order.unit], order.cell),
               slow_fighter(board, target, target->cell), cell_distance(order.cell, target->cell),
               fight);
}
