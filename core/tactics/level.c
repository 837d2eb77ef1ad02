#include "core/tactics/level.h"

static int compare_cells(const void *a, const void *b) {
    return cell_compare(*(const struct cell *)a, *(const struct cell *)b);
}

int objective_at(const struct level *level, uint64_t objectives, struct cell cell) {
    for (; objectives; objectives &= objectives - 1) {
        struct cell_list list = level->objectives[first_bit(objectives)].cells;
        if (bsearch(&cell, list.cells, (size_t)list.count, sizeof cell, compare_cells))
            return first_bit(objectives);
    }
    return -1;
}

uint64_t objectives_of(const struct level *level, int side) {
    uint64_t set = 0;
    for (int i = 0; i < level->objective_count; i++)
        set |= (uint64_t)(level->objectives[i].side == side) << i;
    return set;
}

const struct objective *first_survive(const struct level *level) {
    const struct objective *first = NULL;
    for (int i = 0; i < level->objective_count; i++) {
        const struct objective *each = &level->objectives[i];
        if (each->kind == OBJECTIVE_SURVIVE && (!first || each->round < first->round))
            first = each;
    }
    return first;
}
