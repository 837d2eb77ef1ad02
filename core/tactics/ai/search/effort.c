#include "core/tactics/ai/search/effort.h"

// From the plan of `careful`, annealing soon stops gaining, so the higher efforts go on play-outs.
static const struct budget efforts[] = {{8, 0},   {24, 0},   {48, 0},    {48, 8},    {48, 24},
                                        {64, 64}, {96, 160}, {128, 320}, {192, 640}, {256, 1280}};

enum { USUAL_UNITS = 16, USUAL_PAIRS = 8 * USUAL_UNITS }; // movers times members, 8 against 8

// A trial's cost grows with the group, and a play-out's with the battle, so larger ones get fewer.
// A phase's first decision commits the team to fight or to hold back. Later ones gain nothing from
// play-outs.
struct budget budget_for(const struct planning_group *group, int effort) {
    ASSERT(effort >= 1 && effort <= COUNT_OF(efforts));
    const struct battle *battle = group->turn->battle;
    struct budget budget = efforts[effort - 1];
    int pairs = max_int(group->movers * group->count, USUAL_PAIRS);
    int units = 0;
    for (int i = 0; i < battle->unit_count; i++)
        units += unit_is_on_board(&battle->units[i]);
    if (battle->actor != NOBODY) // every unit is a first decision
        budget.playouts /= 3;
    return (struct budget){
        max_int(budget.trials * USUAL_PAIRS / pairs, budget.trials / 2),
        is_opening(battle) ? budget.playouts * USUAL_UNITS / max_int(units, USUAL_UNITS) : 0};
}
