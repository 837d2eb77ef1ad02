#include "core/tactics/ai/retreat.h"

enum { FURTHEST = 24 }; // in columns and in rows

struct approach approach_healing(struct ai_memory *memory, const struct battle *battle, int unit) {
    bool any = false;
    for (int i = 0; i < battle->rules->terrain_count; i++)
        any |= battle->rules->terrain[i].heal > 0;
    struct cell start = battle->units[unit].cell;
    struct box box = any ? grid_widen(&battle->map, (struct box){start.x, start.y, 1, 1}, FURTHEST)
                         : (struct box){0};
    struct cell_list wells = {NEW_ARRAY(memory->work, struct cell, box_area(box)), 0};
    for (int y = box.top; y < box.top + box.height; y++) {
        for (int x = box.left; x < box.left + box.width; x++) {
            struct cell cell = {x, y};
            int holder = battle_occupant(battle, cell);
            if (battle->rules->terrain[grid_at(&battle->map, cell)].heal > 0 &&
                (holder == NOBODY || holder == unit))
                wells.cells[wells.count++] = cell;
        }
    }
    work_spend(memory->work, box_area(box));
    return wells.count > 0 ? approach_cells(memory, battle, unit, TASK_RETREAT, wells)
                           : (struct approach){0};
}

struct approach approach_shelter(const struct threats *threats, const struct battle *battle,
                                 int unit) {
    struct ai_memory *memory = threats->memory;
    struct cell start = battle->units[unit].cell;
    if (!threats_on(threats, start))
        return (struct approach){0};
    struct box box = grid_widen(&battle->map, (struct box){start.x, start.y, 1, 1}, FURTHEST);
    bool *fire = NEW_ZEROED(memory->work, bool, box_area(box));
    for (const struct threat *foe = threats->foes; foe < threats->foes + threats->count; foe++) {
        bool hurts = damage_share(memory->fights, battle, foe->unit->def->number, unit) > 0;
        for (int i = 0; hurts && i < foe->covered.count; i++)
            if (box_contains(box, foe->covered.cells[i]))
                fire[box_index(box, foe->covered.cells[i])] = true;
    }
    struct cell_list shelters = {NEW_ARRAY(memory->work, struct cell, box_area(box)), 0};
    for (int i = 0; i < box_area(box); i++)
        if (!fire[i])
            shelters.cells[shelters.count++] = box_cell(box, i);
    work_spend(memory->work, box_area(box));
    return fire[box_index(box, start)]
               ? approach_cells(memory, battle, unit, TASK_RETREAT, shelters)
               : (struct approach){0};
}
