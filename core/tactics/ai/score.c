#include "core/tactics/ai/score.h"

int score_compare(const void *first, const void *second) {
    const struct scored_action *a = first;
    const struct scored_action *b = second;
    if (a->score != b->score)
        return compare_numbers(b->score, a->score);
    if (a->path_cost != b->path_cost)
        return a->path_cost - b->path_cost;
    if (!cell_equal(a->action.cell, b->action.cell))
        return cell_compare(a->action.cell, b->action.cell);
    if (a->action.target != b->action.target)
        return a->action.target - b->action.target;
    if (a->weapon_place != b->weapon_place || a->action.item != b->action.item)
        return a->weapon_place != b->weapon_place ? a->weapon_place - b->weapon_place
                                                  : a->action.item - b->action.item;
    return cell_compare(a->action.aim, b->action.aim);
}
