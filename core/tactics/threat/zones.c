#include "core/tactics/threat/zones.h"

#include "core/tactics/game/ahead.h"
#include "core/tactics/range.h"

struct zoning {
    struct work *work;
    int unit;
    struct cell_list *covered; // for each foe, in reading order
    struct reach *reaches;
};

static void add_foe(void *context, struct battle *board, int foe) {
    struct zoning *zoning = context;
    struct work *work = zoning->work;
    struct reach reach = reach_to_act(work, board, &board->units[foe], WITHOUT_FRIENDS);
    struct cell_list cells =
        range_cells(work, board, &board->units[foe], &reach, &board->units[zoning->unit]);
    struct cell_list *covered = &zoning->covered[foe];
    if (covered->count > 0) {
        struct cell *both = NEW_ARRAY(work, struct cell, covered->count + cells.count);
        memcpy(both, covered->cells, (size_t)covered->count * sizeof *both);
        memcpy(both + covered->count, cells.cells, (size_t)cells.count * sizeof *both);
        cells = (struct cell_list){both, covered->count + cells.count};
        sort_cells(&cells);
        work_spend(work, 16L * cells.count);
    }
    *covered = cells;
    if (zoning->reaches)
        zoning->reaches[foe] = reach;
}

static struct zones list_by_cell(const struct zoning *zoning, const struct battle *battle) {
    const struct grid *map = &battle->map;
    const struct cell_list *covered = zoning->covered;
    int *starts = NEW_ZEROED(zoning->work, int, grid_area(map) + 1);
    for (int foe = 0; foe < battle->unit_count; foe++)
        for (int i = 0; i < covered[foe].count; i++)
            starts[grid_index(map, covered[foe].cells[i])]++;
    // Each cell's entry first marks its end, and moves down to its start as its foes are filled in.
    for (int index = 1; index <= grid_area(map); index++)
        starts[index] += starts[index - 1];
    int16_t *units = NEW_ARRAY(zoning->work, int16_t, starts[grid_area(map)]);
    for (int foe = battle->unit_count - 1; foe >= 0; foe--) {
        for (int i = 0; i < covered[foe].count; i++)
            units[--starts[grid_index(map, covered[foe].cells[i])]] = (int16_t)foe;
        work_spend(zoning->work, covered[foe].count);
    }
    return (struct zones){starts, units};
}

struct zones zones_now(struct work *work, const struct battle *battle, int unit,
                       struct reach *reaches) {
    struct zoning zoning = {work, unit, NEW_ZEROED(work, struct cell_list, battle->unit_count),
                            reaches};
    struct battle board = *battle;
    for (int foe = 0; foe < battle->unit_count; foe++)
        if (unit_opposes(&battle->units[unit], &battle->units[foe]) &&
            unit_may_attack(&battle->units[foe]))
            add_foe(&zoning, &board, foe);
    return list_by_cell(&zoning, battle);
}

struct zones zones_ahead(struct game *game, const struct battle *start, int unit) {
    struct zoning zoning = {game->work, unit,
                            NEW_ZEROED(game->work, struct cell_list, start->unit_count), NULL};
    visit_foes_ahead(game, start, wait_at(unit, start->units[unit].cell), add_foe, &zoning);
    return list_by_cell(&zoning, start);
}
