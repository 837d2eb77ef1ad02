// For ranking units by distance. Ties go by the board, and not by the order of the units.
#pragma once

#include "core/tactics/battle.h"

struct near_unit {
    int distance, unit;
    struct cell cell;
};

static inline int compare_near(const void *first, const void *second) {
    const struct near_unit *a = first;
    const struct near_unit *b = second;
    if (a->distance != b->distance)
        return a->distance - b->distance;
    // Units that are yet to arrive may share a cell.
    return cell_equal(a->cell, b->cell) ? a->unit - b->unit : cell_compare(a->cell, b->cell);
}
