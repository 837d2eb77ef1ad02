#include "core/tactics/ai/pursuit.h"

#include <math.h>

#include "core/base/ranking.h"
#include "core/tactics/ai/near_unit.h"
#include "core/tactics/ai/weights.h"

// A foe counts in full from the nearer of these, in its moves, and not at all from the further.
static const float NEAR = 1, FAR = 2.5F;

// In shares of the unit's HP: harm below the first is ignored, and the cost levels off at the
// second.
static const float BEARABLE = 0.65F, HOPELESS = 5;

static bool may_pursue(const struct unit *foe, int side) {
    return foe->side != side && unit_is_in_play(foe) && foe->behavior == BEHAVIOR_FREE &&
           foe->def->weapon_count > 0 && (unit_is_on_board(foe) || foe->arrives);
}

struct pursuit find_pursuit(const struct mission *mission, int unit) {
    const struct battle *board = mission->battle;
    const struct unit *own = &board->units[unit];
    struct pursuit pursuit = {board, .price = mission->weights[W_PURSUIT] * stake_in(mission, own)};
    if (pursuit.price <= 0 || mission->lull > 0)
        return pursuit;
    struct ai_memory *memory = mission->memory;
    struct ranking ranking =
        ranking_create(memory->work, MOST_PURSUERS, sizeof(struct near_unit), compare_near);
    for (int i = 0; i < board->unit_count; i++) {
        struct cell cell = board->units[i].cell;
        if (may_pursue(&board->units[i], own->side))
            ranking_offer(&ranking,
                          &(struct near_unit){battle_distance(board, own->cell, cell), i, cell});
    }
    work_spend(memory->work, 4L * board->unit_count);
    const struct near_unit *nearest = ranking_finish(&ranking);
    for (int i = 0; i < ranking.count; i++)
        pursuit.foes[pursuit.count++] =
            (struct pursuer){&board->units[nearest[i].unit],
                             fminf(damage_share(memory->fights, board, nearest[i].unit, unit) *
                                       (float)own->def->max_hp / (float)own->hp,
                                   1)};
    return pursuit;
}

float pursuit_cost(const struct pursuit *pursuit, struct cell cell) {
    const struct battle *board = pursuit->battle;
    float total = 0;
    for (int i = 0; i < pursuit->count; i++) {
        const struct unit *foe = pursuit->foes[i].foe;
        float moves = (float)battle_distance(board, cell, foe->cell) /
                          (float)(foe->def->stats[STAT_MOVE] + 1) +
                      (float)max_int(foe->arrives - board->round, 0);
        total += pursuit->foes[i].harm * fminf(fmaxf((FAR - moves) / (FAR - NEAR), 0), 1);
    }
    float excess = fmaxf(total - BEARABLE, 0);
    return pursuit->price * excess * HOPELESS / (excess + HOPELESS);
}
