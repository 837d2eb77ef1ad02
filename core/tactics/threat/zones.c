#include "core/tactics/threat/zones.h"

#include "core/tactics/range.h"

struct zones danger_zones(struct work *work, const struct battle *battle, int unit) {
    const struct grid *map = &battle->map;
    struct cell_list *covered = NEW_ZEROED(work, struct cell_list, battle->unit_count);
    int *starts = NEW_ZEROED(work, int, grid_area(map) + 1);
    struct reach *reaches = NEW_ARRAY(work, struct reach, battle->unit_count);
    const struct unit *victim = &battle->units[unit];
    for (int foe = 0; foe < battle->unit_count; foe++) {
        const struct unit *attacker = &battle->units[foe];
        if (!unit_opposes(victim, attacker) || !unit_may_attack(attacker))
            continue;
        reaches[foe] = reach_to_act(work, battle, attacker, WITHOUT_FRIENDS);
        covered[foe] = range_cells(work, battle, attacker, &reaches[foe], victim);
        for (int i = 0; i < covered[foe].count; i++)
            starts[grid_index(map, covered[foe].cells[i])]++;
    }
    // Each cell's entry first marks its end, and moves down to its start as its foes are filled in.
    for (int index = 1; index <= grid_area(map); index++)
        starts[index] += starts[index - 1];
    int16_t *units = NEW_ARRAY(work, int16_t, starts[grid_area(map)]);
    for (int foe = battle->unit_count - 1; foe >= 0; foe--) {
        for (int i = 0; i < covered[foe].count; i++)
            units[--starts[grid_index(map, covered[foe].cells[i])]] = (int16_t)foe;
        work_spend(work, covered[foe].count);
    }
    return (struct zones){starts, units, reaches};
}
