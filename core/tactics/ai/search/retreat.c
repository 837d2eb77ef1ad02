#include "core/tactics/ai/search/retreat.h"

#include "core/tactics/range.h"

enum { FURTHEST = 24 }; // in columns and in rows

// For each cell of the box, whether a foe of the group could hurt the unit there.
static const bool *find_fire(struct planning_group *group, const struct member *own,
                             struct box box) {
    struct turn_context *turn = group->turn;
    bool *fire = NEW_ZEROED(turn->work, bool, box_area(box));
    for (int i = group->first[THEIRS]; i < group->count; i++) {
        const struct member *foe = &group->members[i];
        if (foe->range == 0 ||
            damage_share(turn->memory->fights, &turn->board, foe->index, own->index) == 0)
            continue;
        struct arena_mark mark = work_mark(turn->work);
        struct cell_list cells =
            range_cells(turn->work, &turn->board, &foe->unit, &foe->reach, &own->unit);
        for (int k = 0; k < cells.count; k++)
            if (box_contains(box, cells.cells[k]))
                fire[box_index(box, cells.cells[k])] = true;
        work_release(turn->work, mark);
    }
    return fire;
}

static bool is_near_a_foe(const struct planning_group *group, struct cell cell) {
    bool near = false;
    for (int i = group->first[THEIRS]; i < group->count && !near; i++) {
        const struct member *foe = &group->members[i];
        near = grid_distance(foe->reach.grid, cell, foe->unit.cell) <= foe->reach.move + foe->range;
    }
    return near;
}

static struct approach seek_shelter(struct planning_group *group, const struct member *own,
                                    bool must_heal) {
    struct turn_context *turn = group->turn;
    const struct battle *battle = turn->battle;
    struct box box =
        grid_widen(&battle->map, (struct box){own->unit.cell.x, own->unit.cell.y, 1, 1}, FURTHEST);
    const bool *fire = find_fire(group, own, box);
    if (!must_heal && !fire[box_index(box, own->unit.cell)])
        return (struct approach){0};
    struct cell_list goals = {NEW_ARRAY(turn->work, struct cell, box_area(box)), 0};
    for (int i = 0; i < box_area(box); i++) {
        struct cell cell = box_cell(box, i);
        if (!fire[i] &&
            (!must_heal || battle->rules->terrain[grid_at(&battle->map, cell)].heal > 0))
            goals.cells[goals.count++] = cell;
    }
    work_spend(turn->work, box_area(box));
    return approach_cells(turn->memory, battle, own->index, ERRAND_RETREAT, goals);
}

struct approach consider_retreat(struct planning_group *group, int mover, struct approach usual) {
    struct turn_context *turn = group->turn;
    const struct member *own = &group->members[mover];
    bool is_idle = usual.errand == ERRAND_NONE;
    bool is_outmatched = usual.errand == ERRAND_FIGHT && usual.cost >= SHUNNED;
    if (!unit_roams(&own->unit) || !(is_idle || is_outmatched))
        return usual;
    bool needs_healing = group->has_regain && own->unit.hp < own->unit.def->max_hp;
    struct approach approach =
        needs_healing ? seek_shelter(group, own, true) : (struct approach){0};
    if (approach.errand != ERRAND_NONE)
        return approach;
    if (is_idle)
        return is_near_a_foe(group, own->unit.cell) ? seek_shelter(group, own, false) : usual;
    // Seeking shelter may have pushed its map out.
    return needs_healing ? approach_for(&turn->mission, own->index) : usual;
}
