#include "core/tactics/ai/search/effort.h"

// Annealing stops gaining at about 128 trials, so the higher efforts go on play-outs. Those gain
// most on a team's first decision of a phase, which commits it to fight or to hold back.
static const struct {
    int trials, first_playouts, later_playouts;
} efforts[] = {
    {32, 0, 0},   {64, 0, 0},    {128, 0, 0},   {96, 12, 0},     {96, 24, 0},
    {128, 64, 0}, {128, 128, 0}, {192, 320, 0}, {192, 320, 128}, {256, 1600, 0},
};

enum { USUAL_PAIRS = 8 * 16 }; // movers times members, in a battle of 8 against 8

// A trial's cost grows with the group, and a play-out's faster, so a large group gets fewer.
struct budget budget_for(const struct planning_group *group, int effort) {
    ASSERT(effort >= 1 && effort <= COUNT_OF(efforts));
    int pairs = max_int(group->movers * group->count, USUAL_PAIRS);
    int trials = efforts[effort - 1].trials;
    int playouts = group->turn->opening ? efforts[effort - 1].first_playouts
                                        : efforts[effort - 1].later_playouts;
    return (struct budget){max_int(trials * USUAL_PAIRS / pairs, trials / 2),
                           playouts * USUAL_PAIRS / pairs * USUAL_PAIRS / pairs};
}
