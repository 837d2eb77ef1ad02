#include "core/tactics/ai/action.h"

int action_compare(const void *first, const void *second) {
    const struct scored_action *a = first;
    const struct scored_action *b = second;
    if (a->score != b->score)
        return compare_numbers(b->score, a->score);
    if (a->path_cost != b->path_cost)
        return a->path_cost - b->path_cost;
    return cell_equal(a->cell, b->cell) ? a->target - b->target : cell_compare(a->cell, b->cell);
}
