#include "core/tactics/level.h"

#include "core/base/sort.h"

static int compare_cells(const void *a, const void *b) {
    return cell_compare(*(const struct cell *)a, *(const struct cell *)b);
}

bool list_has_unit(struct unit_list list, int unit) {
    for (int i = 0; i < list.count; i++)
        if (list.units[i] == unit)
            return true;
    return false;
}

bool list_has_cell(struct cell_list list, struct cell cell) {
    return list.count > 0 &&
           bsearch(&cell, list.cells, (size_t)list.count, sizeof cell, compare_cells);
}

void sort_cells(struct cell_list *list) {
    sort_items(list->cells, (size_t)list->count, sizeof *list->cells, compare_cells);
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (kept == 0 || !cell_equal(list->cells[kept - 1], list->cells[i]))
            list->cells[kept++] = list->cells[i];
    list->count = kept;
}

int objective_at(const struct level *level, uint64_t objectives, struct cell cell) {
    for (; objectives; objectives &= objectives - 1)
        if (list_has_cell(level->objectives[first_bit(objectives)].cells, cell))
            return first_bit(objectives);
    return -1;
}

void join_team(const struct level *level, struct unit *unit, int team) {
    unit->team = team;
    unit->side = level->sides[team];
    unit->runner_for =
        unit->def->named_by ? unit->def->named_by & objectives_of(level, unit->side) : 0;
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
