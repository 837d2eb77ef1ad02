#include "core/tactics/ai/search/attack_cells.h"

#include <string.h>

#include "core/tactics/range.h"

static bool is_better(const struct reach *reach, struct attack_cell a, struct attack_cell b) {
    return a.merit != b.merit ? a.merit > b.merit
                              : reach_cost(reach, a.cell) < reach_cost(reach, b.cell);
}

// False if another weapon does better from the same cell; else that one is taken out.
static bool displace(struct attack_cells *cells, struct attack_cell new) {
    for (int i = 0; i < cells->count; i++) {
        if (!cell_equal(cells->best[i].cell, new.cell))
            continue;
        if (cells->best[i].merit >= new.merit)
            return false;
        memmove(&cells->best[i], &cells->best[i + 1], (size_t)(--cells->count - i) * sizeof new);
    }
    return true;
}

static void insert(struct attack_cells *cells, const struct reach *reach, struct attack_cell new) {
    int place = cells->count;
    for (; place > 0 && is_better(reach, new, cells->best[place - 1]); place--)
        if (place < MOST_ATTACK_CELLS)
            cells->best[place] = cells->best[place - 1];
    if (place < MOST_ATTACK_CELLS)
        cells->best[place] = new;
    cells->count = min_int(cells->count + 1, MOST_ATTACK_CELLS);
}

void find_attack_cells(struct attack_cells *cells, struct planning_group *group, int attacker,
                       const struct reach *reach, int target, struct cell at) {
    const struct turn_context *turn = group->turn;
    const struct member *own = &group->members[attacker];
    const struct member *foe = &group->members[target];
    float home = group_cover(group, attacker, own->unit.cell);
    cells->target = at;
    cells->count = 0;
    for (struct attacks all =
             attacks_on(turn->work, turn->battle, &own->unit, reach, &foe->unit, at);
         attacks_next(&all);) {
        struct attack_cell new = {
            all.cell, all.origins.aim,
            .attack = find_attack(group, attacker, all.weapon, all.cell, target, at)};
        const struct fight_losses *effect = &new.attack->effect;
        if (effect->dealt.count == 0)
            continue;
        if (own->camp == THEIRS)
            new.shelter = turn->weights[W_HOLD] * (group_cover(group, attacker, new.cell) - home);
        new.merit = new.shelter + member_loss(foe, &foe->health, &effect->dealt) -
                    turn->weights[W_CAUTION] * member_loss(own, &own->health, &effect->taken);
        if (all.weapon == 0 || displace(cells, new))
            insert(cells, reach, new);
    }
}
