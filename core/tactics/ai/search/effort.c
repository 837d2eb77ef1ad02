#include "core/tactics/ai/search/effort.h"

// Annealing stops gaining at about 128 trials, so the higher efforts go on play-outs. A team's
// first decision of a phase commits it to fight or to hold back, and gets more of them than later
// ones.
static const struct {
    int trials, first_playouts, later_playouts;
} efforts[] = {
    {32, 0, 0},    {64, 0, 0},     {128, 0, 0},     {96, 8, 8},      {96, 16, 16},
    {128, 48, 32}, {128, 128, 64}, {160, 288, 128}, {192, 512, 256}, {256, 1024, 384},
};

enum { USUAL_PAIRS = 8 * 16 }; // movers times members, in a battle of 8 against 8

// A trial's cost grows with the group, and a play-out's faster, so a large group gets fewer. In a
// play-out the foes are the movers too.
struct budget budget_for(const struct planning_group *group, int effort) {
    ASSERT(effort >= 1 && effort <= COUNT_OF(efforts));
    int foes = group->count - group->first[THEIRS];
    int pairs = max_int(group->movers * group->count, USUAL_PAIRS);
    int played_pairs = max_int(foes * group->count, pairs);
    int trials = efforts[effort - 1].trials;
    int playouts = group->turn->mission.opening ? efforts[effort - 1].first_playouts
                                                : efforts[effort - 1].later_playouts;
    return (struct budget){max_int(trials * USUAL_PAIRS / pairs, trials / 2),
                           playouts * USUAL_PAIRS / played_pairs * USUAL_PAIRS / played_pairs};
}
