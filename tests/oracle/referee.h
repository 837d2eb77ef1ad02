// Judges actions by the slow rules. Goes by `units`, not `occupants`.
#pragma once

#include "core/tactics/ai/plan.h"
#include "tests/oracle/slow_tactics.h"

// Fails the test unless the order is legal and the path a cheapest one; then moves the unit.
void referee_move(struct battle *board, struct order order, struct cell_list path, int seed);

// The fight of an order whose move has been made.
void referee_fight(const struct battle *board, struct order order, struct slow_fight *fight);
