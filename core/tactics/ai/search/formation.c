#include "core/tactics/ai/search/formation.h"

#include <limits.h>
#include <stdlib.h>

// How far the nearest foe is beyond what a member could strike in one move, in cells.
static int gap_to_front(const struct lookahead *lookahead, int member) {
    const struct planning_group *group = lookahead->group;
    const struct member *own = &group->members[member];
    int least = group->count > group->first[THEIRS] ? INT_MAX : 0;
    for (int foe = group->first[THEIRS]; foe < group->count; foe++)
        least = min_int(
            least, grid_distance(own->mover.grid, lookahead->cells[member], lookahead->cells[foe]));
    return least - own->reach.move - own->range;
}

float formation_cost(const struct lookahead *lookahead) {
    const struct planning_group *group = lookahead->group;
    struct cell cells[MOST_OF_OURS];
    int gaps[MOST_OF_OURS];
    int count = 0;
    int spread = 0;
    int total_gap = 0;
    for (int i = 0; i < group->first[THEIRS]; i++) {
        if (!group->members[i].keeps_rank)
            continue;
        for (int other = 0; other < count; other++)
            spread +=
                grid_distance(group->members[i].mover.grid, lookahead->cells[i], cells[other]);
        cells[count] = lookahead->cells[i];
        total_gap += gaps[count++] = gap_to_front(lookahead, i);
    }
    int straggle = 0;
    for (int i = 0; i < count; i++)
        straggle += abs(count * gaps[i] - total_gap);
    const float *weights = group->turn->weights;
    return (weights[W_SPREAD] * (float)spread + weights[W_STRAGGLE] * (float)straggle) /
           (float)max_int(count, 1);
}
