#include "core/tactics/ai/search/effort.h"

// Annealing stops gaining at about 128 trials, so the higher efforts go on play-outs. A team's
// first decision of a phase commits it to fight or to hold back, and gets more than later ones.
// clang-format off
static const struct budget efforts[][2] = {
    {{8, 0, 2, 1}, {8, 0, 0, 1}},
    {{48, 0, 3, 1}, {48, 0, 3, 1}},
    {{128, 0, 4, 1}, {128, 0, 4, 1}},
    {{96, 8, 4, 1}, {96, 8, 4, 1}},
    {{96, 16, 4, 2}, {96, 16, 4, 1}},
    {{128, 48, 6, 2}, {128, 32, 6, 1}},
    {{128, 128, 8, 2}, {128, 64, 8, 1}},
    {{160, 288, 12, 2}, {160, 128, 12, 1}},
    {{192, 512, 16, 2}, {192, 256, 16, 1}},
    {{256, 1024, 24, 2}, {256, 384, 24, 1}},
};
// clang-format on

enum { USUAL_PAIRS = 8 * 16 }; // movers times members, in a battle of 8 against 8
enum { USUAL_UNITS = 64 };

// A trial's cost grows with the group, and a play-out's faster, so a large group gets fewer. In a
// play-out the foes are the movers too, and a rehearsal moves every unit of the battle.
struct budget budget_for(const struct planning_group *group, int effort) {
    ASSERT(effort >= 1 && effort <= COUNT_OF(efforts));
    struct budget budget = efforts[effort - 1][!group->turn->mission.opening];
    int foes = group->count - group->first[THEIRS];
    int pairs = max_int(group->movers * group->count, USUAL_PAIRS);
    int played_pairs = max_int(foes * group->count, pairs);
    budget.trials = max_int(budget.trials * USUAL_PAIRS / pairs, budget.trials / 2);
    budget.playouts = budget.playouts * USUAL_PAIRS / played_pairs * USUAL_PAIRS / played_pairs;
    budget.rehearsals =
        budget.rehearsals * USUAL_UNITS / max_int(group->turn->battle->unit_count, USUAL_UNITS);
    return budget;
}
